import type { State } from '../../algorithms/algorithm';
import { checkOptions } from '../../input/checks';
import { type Clock, checkClock } from '../../time/clock';
import { type Duration, parseDuration } from '../../time/duration';
import { Memory } from '../memory/memory-store';
import type { Charge, Meter } from '../meter';
import { asIs, type Lender, Reading, refuses } from '../reading';
import type { Store, StoreHealth } from '../store';
import { settle } from '../verdict';
import { Breaker } from './breaker';
import { Denials } from './denials';
import type { Driver, Operation, Outcome } from './driver';
import { decideWithoutStore } from './fallback';
import { Health } from './health';
import { Leases } from './leases';

/** The options of {@link sharedStore}. */
export interface SharedStoreOptions {
  /** How long the store may stay silent before it counts as failing. Default: 100 ms. */
  deadline?: Duration;
  /** Times queues, leases and the fallback. Default: the system's. */
  clock?: Clock;
}

/** Makes a store that several processes share, from a driver for their database. */
export function sharedStore(driver: Driver, options: SharedStoreOptions = {}): Store {
  checkOptions('sharedStore', options, ['deadline', 'clock']);
  const deadlineMs = parseDuration(options.deadline ?? 100, 'deadline', 1);
  return new Shared(driver, deadlineMs, checkClock(options.clock));
}

class Shared implements Store, Lender {
  readonly shared = true;
  private readonly breakers: Breaker[] = [];
  private readonly health = new Health();
  private readonly denials: Denials;
  private readonly leases: Leases;
  private readonly local: Memory;
  /** The store's clock minus ours, as of its last answer. */
  private clockSkewMs = 0;

  constructor(
    private readonly driver: Driver,
    private readonly deadlineMs: number,
    readonly clock: Clock,
  ) {
    this.denials = new Denials(clock);
    this.leases = new Leases(clock, (kind, { charge, id }, done) =>
      this.send(kind, charge, id, 0, done),
    );
    this.local = new Memory({ clock });
  }

  onHealthChange(listener: (health: StoreHealth) => void): () => void {
    return this.health.listen(listener);
  }

  decide<Result>(
    charges: Charge[],
    commit: boolean,
    conclude: (readings: Reading[]) => Result,
  ): Result | Promise<Result> {
    const askedAt = this.clock.now();
    const denied = commit ? this.denials.recall(charges, askedAt) : undefined;
    if (denied) return conclude(denied);
    const lane = this.commonLaneOf(charges);
    if (lane === undefined) {
      const lanes = [...new Set(charges.map((charge) => this.laneOf(charge)))];
      const parts = lanes.map((one) => charges.filter((charge) => this.laneOf(charge) === one));
      return this.decideInParts(charges, parts, commit).then(conclude);
    }
    const breaker = this.breakerOf(lane);
    if (breaker.isOpen) return conclude(decideWithoutStore(this.local, charges, commit));

    const lease = commit && charges.some(holdsSlots) ? this.leases.newId() : '';
    return new Promise((resolve) => {
      breaker.send(commit ? 'take' : 'peek', charges, lease, 0, (answer) => {
        if (answer === 'split') {
          const parts = charges.map((charge) => [charge]);
          resolve(this.decideInParts(charges, parts, commit).then(conclude));
        } else if (answer === undefined) {
          // The store may have granted the slots before it failed.
          for (const charge of lease ? charges.filter(holdsSlots) : []) {
            this.leases.release({ id: lease, charge });
          }
          resolve(conclude(decideWithoutStore(this.local, charges, commit)));
        } else {
          this.clockSkewMs = answer.now - askedAt;
          const readings = this.read(charges, answer, commit, lease);
          if (commit && readings.some(refuses)) this.denials.remember(readings, askedAt);
          resolve(conclude(readings));
        }
      });
    });
  }

  giveBack(reading: Reading): Promise<void> {
    const { meter, key, stamp } = reading;
    const cost = reading.owedAt(this.clock.now() + this.clockSkewMs);
    return this.change('refund', { meter, key, cost }, stamp).then(() => meter.owner.onFreed(key));
  }

  reset(meter: Meter, key: string): Promise<boolean> {
    this.local.reset(meter, key);
    if (meter.holds) this.leases.forget(meter, key);
    return this.change('reset', { meter, key, cost: 0 });
  }

  async block(meter: Meter, key: string, ms: number): Promise<boolean> {
    const applied = await this.change('block', { meter, key, cost: ms });
    if (!applied) this.local.block(meter, key, ms);
    return applied;
  }

  /** Repeats the store's step on the states that it saw, to learn what it did. */
  private read(
    charges: Charge[],
    { now, states }: Outcome,
    commit: boolean,
    lease: string,
  ): Reading[] {
    const readings = charges.map(
      ({ meter, key, cost }, index) =>
        new Reading(meter, key, cost, meter.algorithm.advance(states[index] as State, now)),
    );
    const lenderFor = (reading: Reading): Lender =>
      holdsSlots(reading) ? this.leases.hold(lease, reading) : this;
    return settle(readings, states, now, commit ? lenderFor : undefined);
  }

  /**
   * For charges that the store cannot apply in one step. Looking first means that a plain refusal
   * touches nothing; only a call that loses a race is charged for a moment, and then refunded.
   */
  private async decideInParts(
    charges: Charge[],
    parts: Charge[][],
    commit: boolean,
  ): Promise<Reading[]> {
    const inOrder = parts.flat();
    const askAll = async (charging: boolean): Promise<Reading[]> => {
      const answers = (
        await Promise.all(parts.map((part) => this.decide(part, charging, asIs)))
      ).flat();
      return charges.map((charge) => answers[inOrder.indexOf(charge)] as Reading);
    };
    const looks = await askAll(false);
    if (!commit || looks.some(refuses)) return looks;
    const takes = await askAll(true);
    if (!takes.some(refuses)) return takes;
    await Promise.all(takes.map((reading) => reading.giveBack()));
    return takes.map((reading, index) => (refuses(reading) ? reading : (looks[index] as Reading)));
  }

  /** Resolves with whether the store confirmed the change. */
  private change(kind: Operation['kind'], charge: Charge, stamp = 0): Promise<boolean> {
    return new Promise((resolve) => this.send(kind, charge, '', stamp, resolve));
  }

  private send(
    kind: Operation['kind'],
    charge: Charge,
    lease: string,
    stamp: number,
    done: (confirmed: boolean) => void,
  ): void {
    const breaker = this.breakerOf(this.laneOf(charge));
    this.denials.forget(charge);
    if (breaker.isOpen) done(false);
    else {
      breaker.send(kind, [charge], lease, stamp, (answer) => {
        // A refusal that was already on its way is out of date too.
        this.denials.forget(charge);
        done(answer !== undefined);
      });
    }
  }

  private commonLaneOf(charges: Charge[]): number | undefined {
    const first = charges[0] as Charge;
    const lane = this.laneOf(first);
    for (const charge of charges) {
      if (charge.key !== first.key && this.laneOf(charge) !== lane) return undefined;
    }
    return lane;
  }

  private laneOf({ key }: Charge): number {
    return this.driver.laneOf?.(key) ?? 0;
  }

  private breakerOf(lane: number): Breaker {
    this.breakers[lane] ??= new Breaker(this.driver, lane, this.deadlineMs, (cause) => {
      if (cause) return this.health.laneFailed(lane, cause);
      this.leases.restore();
      this.health.laneRecovered(lane);
    });
    return this.breakers[lane];
  }
}

const holdsSlots = ({ meter, cost }: Charge): boolean => meter.holds && cost > 0;
