import { blankState, type State } from '../../algorithms/algorithm';
import { checkCount, checkOptions } from '../../input/checks';
import { type Clock, checkClock } from '../../time/clock';
import type { Charge, Meter } from '../meter';
import { type Lender, Reading } from '../reading';
import type { MemoryStore } from '../store';
import { settle } from '../verdict';
import { Cursor } from './cursor';
import { Housekeeper } from './housekeeper';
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

export class Memory implements MemoryStore, Lender {
  readonly shared = false;
  readonly clock: Clock;
  private readonly housekeeper: Housekeeper;
  private readonly namedTables = new Map<string, Table>();
  private readonly cursor = new Cursor();
  /** For calls on several meters: a cursor for each, and their states. */
  private readonly cursors: Cursor[] = [];
  private readonly states: State[] = [];
  private readonly asLender = (): Lender => this;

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

  decide<Result>(
    charges: Charge[],
    commit: boolean,
    conclude: (readings: Reading[]) => Result,
  ): Result {
    const { cursors, states } = this;
    const now = this.clock.now();
    while (cursors.length < charges.length) {
      const cursor = new Cursor();
      cursors.push(cursor);
      states.push(cursor.state);
    }
    const readings = charges.map(({ meter, key, cost }, index) => {
      const available = (cursors[index] as Cursor).open(this.tableOf(meter), meter, key, now);
      return new Reading(meter, key, cost, available);
    });
    settle(readings, states, now, commit ? this.asLender : undefined);
    for (let index = 0; index < readings.length; index++) {
      const reading = readings[index] as Reading;
      (cursors[index] as Cursor).close(this.tableOf(reading.meter), reading, now);
    }
    this.housekeeper.makeRoom();
    return conclude(readings);
  }

  /** `decide` for one meter, with no lists to make. */
  decideOne(meter: Meter, key: string, cost: number, commit: boolean): Reading {
    const { cursor } = this;
    const now = this.clock.now();
    const table = this.tableOf(meter);
    const reading = new Reading(meter, key, cost, cursor.open(table, meter, key, now));
    if (commit && reading.fits) reading.charge(cursor.state, now, this);
    cursor.close(table, reading.measure(cursor.state, now), now);
    this.housekeeper.makeRoom();
    return reading;
  }

  /** Whether no key at all has state under this meter. */
  isEmpty(meter: Meter): boolean {
    return this.tableOf(meter).shardCount === 0;
  }

  giveBack(reading: Reading): undefined {
    const { meter, key, stamp } = reading;
    this.change(meter, key, (state, now) =>
      meter.algorithm.refund(state, reading.owedAt(now), stamp),
    );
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
    const { cursor } = this;
    const now = this.clock.now();
    const table = this.tableOf(meter);
    cursor.open(table, meter, key, now);
    edit(cursor.state, now);
    const reading = new Reading(meter, key, 0, meter.algorithm.advance(cursor.state, now));
    cursor.save(table, reading.measure(cursor.state, now), now);
    this.housekeeper.makeRoom();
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
