/** What one round measured, by column. */
export type Sample = Record<string, number>;

/** The servers that a race asked for. Each contender has its own. */
export interface Venue {
  redisUrl: string;
  clusterNodes: { host: string; port: number }[];
}

/** Runs in a process of its own. It sets up, and returns the way to run one round. */
export type Contender = (venue: Venue) => Promise<() => Promise<Sample>>;

export interface Column {
  name: string;
  better: 'higher' | 'lower';
}

/** Contenders that do the same work, in interleaved rounds. */
export interface Race {
  id: string;
  needs?: 'redis' | 'cluster';
  /** How many times the contenders are started afresh. */
  heats: number;
  /** The turns that each takes in a heat. */
  rounds: number;
  columns: Column[];
  ours: Record<string, Contender>;
  peers: Record<string, Contender>;
  /** Shown for scale, and left out of ratios. */
  baselines?: Record<string, Contender>;
}

export const contendersOf = (race: Race): Record<string, Contender> => ({
  ...race.ours,
  ...race.peers,
  ...race.baselines,
});

/** Each contender's samples, by heat and then by round. */
export type Results = Record<string, Sample[][]>;

/** A median, and a range around it. */
export interface Spread {
  middle: number;
  low: number;
  high: number;
}

/** The range is that of the middle half. */
export function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const quarter = sorted.length >> 2;
  return {
    middle: sorted[sorted.length >> 1] as number,
    low: sorted[quarter] as number,
    high: sorted.at(-1 - quarter) as number,
  };
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, change(value, name)]),
  );
}
