import {
  ChartColumn,
  CreditCard,
  DatabaseZap,
  Flame,
  type LucideIcon,
  Play,
  RefreshCw,
  Smartphone,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { DemoState, ScenarioInfo } from '../../lab/types';
import { Section } from '../section';
import { RedisControl } from './redis-control';
import { RunCharts } from './run-charts';
import { useRun } from './use-run';

const ICONS: Record<string, LucideIcon> = {
  burst: Smartphone,
  sync: RefreshCw,
  abuse: Flame,
  rush: CreditCard,
  outage: DatabaseZap,
};

interface TrafficLabProps {
  state: DemoState;
  onState(state: DemoState): void;
}

/** Scenarios to launch, and live charts of the one that is playing. */
export function TrafficLab({ state, onState }: TrafficLabProps): JSX.Element {
  const [run, start] = useRun();
  const results = useRef<HTMLDivElement>(null);
  const { scenarios, redisRunning } = state;

  const launch = (scenario: ScenarioInfo): void => {
    void start(scenario);
    // On a phone the charts are below the fold.
    results.current?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <Section
      id="lab"
      title="Traffic lab"
      intro="Simulated callers send real requests to this API. Each bar is a quarter of a second."
      action={
        redisRunning !== undefined && <RedisControl running={redisRunning} onState={onState} />
      }
    >
      <div class="scenarios">
        {scenarios.map((scenario) => {
          const Icon = ICONS[scenario.id] ?? Play;
          return (
            <button
              key={scenario.id}
              type="button"
              aria-current={run?.scenario.id === scenario.id}
              onClick={() => launch(scenario)}
            >
              <Icon size={20} />
              <b>{scenario.title}</b>
              <span>{scenario.description}</span>
            </button>
          );
        })}
      </div>
      <div class="results" ref={results}>
        <p role="status" class="outcome" data-running={run !== undefined && !run.outcome}>
          {run && (run.outcome ?? (run.frames.length ? 'Running…' : 'Starting…'))}
        </p>
        {run ? (
          <RunCharts run={run} />
        ) : (
          <p class="placeholder">
            <ChartColumn /> Choose a scenario to launch it. Each takes a few seconds.
          </p>
        )}
      </div>
    </Section>
  );
}
