import { algorithmFor, type Rule } from '../algorithms';
import type { Algorithm } from '../algorithms/algorithm';
import type { Limit } from '../limits/types';
import type { Table } from './memory/table';

/** What a limiter does while its store fails: limit from its own memory, allow all, or refuse all. */
export type FailureMode = 'local' | 'allow' | 'deny';

/** What a limiter without a name is called in its figures. */
export const UNNAMED = 'default';

/** What the meters of one limiter have in common. */
export interface Owner {
  /** Without one, the limiter shares its state with no other. */
  readonly name: string | undefined;
  readonly onStoreFailure: FailureMode;
  /** Called when quota comes back early, so that waiters need not sleep on. */
  onFreed(key: string): void;
}

/** One rule of one limiter. A store keeps a state for each meter and key. */
export class Meter {
  readonly algorithm: Algorithm;
  readonly capacity: number;
  readonly isBlock: boolean;
  /** Whether a charge lasts until it is released, not until time passes. */
  readonly holds: boolean;
  /** Where this process keeps the states, remembered here to save a lookup per call. */
  table: Table | undefined = undefined;

  constructor(
    readonly owner: Owner,
    readonly rule: Rule,
    /** Identifies the state among those of the limiter's name, such as `t1m`. */
    readonly id: string,
  ) {
    this.algorithm = algorithmFor(rule);
    this.capacity = this.algorithm.capacity;
    this.isBlock = rule.algorithm === 'block';
    this.holds = rule.algorithm === 'concurrency';
  }
}

/** A cost to put on one meter for one key. */
export interface Charge {
  readonly meter: Meter;
  readonly key: string;
  readonly cost: number;
  /** Takes the place of the limiter's own. */
  readonly onStoreFailure?: FailureMode;
}

// Ids are part of the stored format: changing one orphans its state.
const LETTERS: Record<Limit['algorithm'], string> = {
  'token-bucket': 't',
  'fixed-window': 'f',
  'sliding-window': 'w',
  'sliding-counter': 'c',
  concurrency: 'h',
};
const UNITS = Object.entries({ d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 });

export function blockMeter(owner: Owner): Meter {
  return new Meter(owner, { algorithm: 'block' }, 'b');
}

/**
 * An id holds the algorithm and the period but not the amount. So usage survives a raised or
 * lowered limit, and no algorithm ever reads another's state.
 */
export function limitMeters(owner: Owner, limits: readonly Limit[]): Meter[] {
  const ids = limits.map((limit) => LETTERS[limit.algorithm] + periodOf(limit));
  return ids.map((id, index) => {
    const twinsBefore = ids.slice(0, index).filter((other) => other === id).length;
    return new Meter(owner, limits[index] as Limit, twinsBefore ? `${id}.${twinsBefore}` : id);
  });
}

function periodOf(limit: Limit): string {
  if (!('per' in limit)) return '';
  const [unit, ms] = UNITS.find(([, unitMs]) => limit.per % unitMs === 0) ?? ['ms', 1];
  return `${limit.per / ms}${unit}`;
}
