import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DemoState } from '../lab/types';
import { Algorithms } from './algorithms/algorithms';
import { fetchState } from './lab/controls';
import { TrafficLab } from './lab/traffic-lab';
import { QuotaMeter } from './shop/quota-meter';
import { Shop } from './shop/shop';
import './styles/base.css';
import './styles/shop.css';
import './styles/charts.css';

/** The way that a call takes. */
const ROUTES: Record<DemoState['mode'], string[]> = {
  memory: ['@rl/client', '@rl/http', 'API'],
  redis: ['@rl/client', '@rl/http on Redis', 'API'],
  cluster: ['@rl/client', 'nginx', '2 gateways on Redis', '2 services'],
};

function Page(): JSX.Element {
  const [state, setState] = useState<DemoState>();
  useEffect(() => void fetchState().then(setState), []);

  return (
    <>
      <header class="bar">
        <a class="brand" href="#top">
          <img src="/icon.svg" alt="" width="28" height="28" />
          rl <span>marketplace</span>
        </a>
        <nav aria-label="Sections">
          <a href="#shop">Shop</a>
          <a href="#lab">Traffic lab</a>
          <a href="#algorithms">Algorithms</a>
        </nav>
        <QuotaMeter />
      </header>
      <main id="top">
        <div class="hero">
          <h1>Watch an API being rate limited.</h1>
          <p>Spend a quota, rush the checkout, set an abuser loose. The calls are real.</p>
          <ol aria-label="The way that a call takes">
            {state && ROUTES[state.mode].map((stop) => <li key={stop}>{stop}</li>)}
          </ol>
        </div>
        <Shop />
        {state && <TrafficLab state={state} onState={setState} />}
        <Algorithms />
      </main>
    </>
  );
}

render(<Page />, document.body);
