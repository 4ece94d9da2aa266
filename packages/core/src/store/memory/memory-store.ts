import { blankState, type State } from '../../algorithms/algorithm';
import { checkCount, checkOptions } from '../../input/checks';
import { type Clock, checkClock } from '../../time/clock';
import type { Charge, Meter } from '../meter';
import { type Lender, Reading, refuses } from '../reading';
import type { MemoryStore } from '../store';
import { Housekeeper } from './housekeeper';
import { ABSENT, Rank, type Shard } from './shard';
import { Table } from './table';

/** The options of {@link memoryStore}. */
export interface MemoryStoreOptions {
  /** Default: the system's. Tests pass a `manualClock()`. */
  clock?: Clock;
  /**
   * The most memory to use, keys included. Past it, the keys with the least usage are forgotten
   * first. Default: 192 MB, about a million states.
   */
  maxBytes?: number;
}

/** Keeps counts in this process. It is what a limiter uses unless it is given another store. */
export function memoryStore(options: MemoryStoreOptions = {}): MemoryStore {
  checkOptions('memoryStore', options, ['clock', 'maxBytes']);
  return new Memory(options);
}

/** Far enough to mean never, and small enough to share a number with a rank. */
const NEVER = 2 ** 50;

export class Memory implements MemoryStore, Lender {
  readonly shared = false;
  readonly clock: Clock;
  private readonly housekeeper: Housekeeper;
  private readonly namedTables = new Map<string, Table>();

  // The row being worked on. One serves every call, since none of them yields.
  private readonly state = blankState();
  private shard: Shard | undefined = undefined;
  private offset = ABSENT;
  private loadedBytes = 0;

  constructor({ clock, maxBytes = 192_000_000 }: MemoryStoreOptions) {
    this.clock = checkClock(clock);
    this.housekeeper = new Housekeeper(this.clock, checkCount('maxBytes', maxBytes, 100_000));
  }

  get size(): number {
    return [...this.housekeeper.shards.keys()].reduce((sum, { offsets }) => sum + offsets.size, 0);
  }

  onHealthChange(): () => void {
    return () => {};
  }

  decide(charges: Charge[], commit: boolean): Reading[] {
    const now = this.clock.now();
    const readAll = (charging: boolean): Reading[] =>
      charges.map(({ meter, key, cost }) => this.read(meter, key, cost, now, charging));
    const readings = readAll(false);
    return commit && !readings.some(refuses) ? readAll(true) : readings;
  }

  /** Reads one meter and, with `commit`, charges it if the cost fits. */
  read(meter: Meter, key: string, cost: number, now: number, commit: boolean): Reading {
    const state = this.load(meter, key, now);
    const reading = new Reading(meter, key, cost, state, now, commit ? this : undefined);
    // Reading a log trims it, and that work should not be done twice.
    if (reading.lender !== undefined || this.loadedBytes > 0) this.save(reading, now);
    if (reading.reason !== undefined && this.offset !== ABSENT) {
      this.shard?.raiseRank(this.offset, Rank.throttled);
    }
    return reading;
  }

  /** Whether no key at all has state under this meter. */
  isEmpty(meter: Meter): boolean {
    return this.tableOf(meter).shardCount === 0;
  }

  giveBack({ meter, key, cost, stamp }: Reading): undefined {
    this.change(meter, key, (state) => meter.algorithm.refund(state, cost, stamp));
    meter.owner.onFreed(key);
  }

  reset(meter: Meter, key: string): boolean {
    this.change(meter, key, (state) => Object.assign(state, blankState()));
    return true;
  }

  block(meter: Meter, key: string, ms: number): boolean {
    this.change(meter, key, (state, now) => meter.algorithm.charge(state, now, ms));
    return true;
  }

  private change(meter: Meter, key: string, edit: (state: State, now: number) => void): void {
    const now = this.clock.now();
    const state = this.load(meter, key, now);
    edit(state, now);
    meter.algorithm.advance(state, now);
    this.save(new Reading(meter, key, 0, state, now, undefined), now);
  }

  private load(meter: Meter, key: string, now: number): State {
    const { state } = this;
    const shard = this.tableOf(meter).find(key);
    this.shard = shard;
    this.offset = shard?.offsets.get(key) ?? ABSENT;
    if (shard !== undefined && this.offset !== ABSENT) {
      this.loadedBytes = shard.load(this.offset, state);
    } else {
      state.at = state.used = state.previous = this.loadedBytes = 0;
      state.log = undefined;
    }
    meter.algorithm.advance(state, now);
    return state;
  }

  private save({ meter, key, remaining, resetAfterMs }: Reading, now: number): void {
    const { state, housekeeper } = this;
    if (state.used + state.previous === 0) {
      if (this.offset !== ABSENT) this.shard?.remove(key, this.offset);
      this.offset = ABSENT;
      return;
    }
    const shard = this.shard ?? this.tableOf(meter).create(key);
    const offset = this.offset === ABSENT ? shard.add(key) : this.offset;
    const expiresAt = meter.holds ? NEVER : Math.min(now + resetAfterMs, NEVER);
    const usage = remaining * 2 > meter.algorithm.capacity ? Rank.light : Rank.heavy;
    const rank = meter.holds || meter.isBlock ? Rank.held : usage;
    shard.save(offset, state, this.loadedBytes, expiresAt, rank);
    if (housekeeper.bytes <= housekeeper.maxBytes) return;
    housekeeper.makeRoom(now);
    this.offset = ABSENT;
  }

  private tableOf(meter: Meter): Table {
    return meter.table ?? this.openTable(meter);
  }

  /** Limiters with one name share their tables, as they would on a shared store. */
  private openTable(meter: Meter): Table {
    const { name } = meter.owner;
    const id = `${meter.id}:${name}`;
    const known = name === undefined ? undefined : this.namedTables.get(id);
    meter.table = known ?? new Table(meter, this.housekeeper);
    if (name !== undefined) this.namedTables.set(id, meter.table);
    return meter.table;
  }
}
