/** One caller's calls so far. */
export interface Tally {
  name: string;
  /** What the caller does, or its plan. */
  note: string;
  /** Answered with a success. */
  admitted: number;
  /** Answered with a 429. A call that is retried counts each time. */
  refused: number;
  /** Answered with anything else, or not at all. */
  failed: number;
  /** Waiting now, in the client's queue or the limiter's. */
  queued: number;
  /** Calls that the caller wanted to make. */
  wanted: number;
  /** The median time from sending an admitted call to its answer. */
  medianMs: number | undefined;
}

/** A moment of a run. */
export interface Frame {
  atMs: number;
  callers: Tally[];
  redisDown?: boolean;
  /** What happened, in words. Only the last frame has it. */
  summary?: string;
}

/** A scenario, as the page lists it. */
export interface ScenarioInfo {
  id: string;
  title: string;
  description: string;
  /** About how long it runs, so that a chart need not rescale as it goes. */
  seconds: number;
}

/** How the demo is running. */
export interface DemoState {
  mode: 'memory' | 'redis' | 'cluster';
  scenarios: ScenarioInfo[];
  /** Present where the page can stop and start Redis. */
  redisRunning?: boolean;
}

/** The time between frames. */
export const FRAME_MS = 250;
