import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { DemoState } from '../../lab/types';
import { fetchState, switchRedis } from './controls';

interface RedisControlProps {
  running: boolean;
  onState(state: DemoState): void;
}

/** Whether the cluster's Redis is up, and a button to change that. */
export function RedisControl({ running, onState }: RedisControlProps): JSX.Element {
  // A scenario, or another tab, can switch it too.
  useEffect(() => {
    const timer = setInterval(() => fetchState().then(onState, () => clearInterval(timer)), 500);
    return () => clearInterval(timer);
  }, [onState]);

  return (
    <div class="redis">
      <span role="status" data-tone={running ? 'admitted' : 'refused'}>
        Redis is {running ? 'up' : 'down'}
      </span>
      <button type="button" onClick={() => switchRedis(!running).then(onState)}>
        {running ? 'Stop' : 'Start'} Redis
      </button>
    </div>
  );
}
