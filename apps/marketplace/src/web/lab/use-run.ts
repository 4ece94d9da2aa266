import { useRef, useState } from 'preact/hooks';
import type { Frame, ScenarioInfo } from '../../lab/types';
import { playScenario } from './controls';

/** A scenario that is playing, or has played. */
export interface Run {
  scenario: ScenarioInfo;
  frames: Frame[];
  /** Present once it has ended. */
  outcome?: string;
}

/** The latest run, and the way to start another in its place. */
export function useRun(): [Run | undefined, (scenario: ScenarioInfo) => Promise<void>] {
  const [run, setRun] = useState<Run>();
  const current = useRef<AbortController>();

  async function start(scenario: ScenarioInfo): Promise<void> {
    current.current?.abort();
    current.current = new AbortController();
    const { signal } = current.current;
    let frames: Frame[] = [];
    let outcome: string;
    setRun({ scenario, frames });
    try {
      for await (const frame of playScenario(scenario.id, signal)) {
        frames = [...frames, frame];
        if (!signal.aborted) setRun({ scenario, frames });
      }
      outcome =
        frames.at(-1)?.summary ?? 'The run was cut short: it took too long, or another began.';
    } catch (error) {
      outcome = `The run failed: ${(error as Error).message}`;
    }
    if (!signal.aborted) setRun({ scenario, frames, outcome });
  }

  return [run, start];
}
