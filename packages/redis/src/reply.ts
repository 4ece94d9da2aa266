import type { Charge, Operation, Outcome, State } from '@rl/core';

/** Reads the script's reply: Redis's time, the time it used, then what each `read` step added. */
export class Reply {
  readonly redisTime: number;
  /** The batch did nothing, because it came too late. */
  readonly isStale: boolean;
  /** The batch did nothing, because it had no block keys and somebody is blocked. */
  readonly needsBlocks: boolean;
  private readonly now: number;
  private position = 0;

  /** The numbers are strings if the client has `stringNumbers` set. */
  constructor(
    private readonly numbers: (number | string)[],
    private readonly withBlocks: boolean,
  ) {
    this.redisTime = this.next();
    this.now = this.next();
    this.isStale = numbers.length === 1;
    this.needsBlocks = this.now === -1;
  }

  /** Must be called for each operation of the batch, in order. */
  outcomeOf({ kind, charges }: Operation): Outcome {
    const reads = kind === 'take' || kind === 'peek';
    return { now: this.now, states: reads ? charges.map(this.stateOf, this) : [] };
  }

  private stateOf({ meter: { rule, isBlock }, cost }: Charge): State {
    const first = isBlock && !this.withBlocks ? 0 : this.next();
    const state: State = { at: this.now, used: first, previous: 0, log: undefined };
    if (rule.algorithm === 'concurrency') return state;
    if (rule.algorithm === 'block') {
      state.at += first;
      state.used = Math.min(first, 1);
      return state;
    }
    state.at -= this.next();
    if (rule.algorithm === 'sliding-counter') state.previous = this.next();
    if (rule.algorithm === 'sliding-window') state.log = this.outlineOfLog(state, rule.limit, cost);
    return state;
  }

  /** A log of three entries that gives this call the same figures as the whole one would. */
  private outlineOfLog({ at, used }: State, limit: number, cost: number): number[] | undefined {
    const freesOneAt = this.now - this.next();
    const freesCostAt = this.now - this.next();
    if (used === 0) return undefined;
    const forOne = Math.max(0, used - limit) + 1;
    const forCost = Math.min(used, Math.max(forOne, used - limit + cost));
    return [freesOneAt, forOne, freesCostAt, forCost - forOne, at, used - forCost];
  }

  private next(): number {
    return Number(this.numbers[this.position++]);
  }
}
