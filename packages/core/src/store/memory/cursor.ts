import { blankState, type State } from '../../algorithms/algorithm';
import type { Meter } from '../meter';
import type { Reading } from '../reading';
import { ABSENT, Rank, type Shard } from './shard';
import type { Table } from './table';

/** Far enough to mean never, and small enough to share a number with a rank. */
const NEVER = 2 ** 50;

/** One key's state, out of its row to be worked on. Cursors are reused, since no call yields. */
export class Cursor {
  readonly state: State = blankState();
  private shard: Shard | undefined = undefined;
  private offset = ABSENT;
  private logBytes = 0;

  /** Loads the state as of `now`, and returns how much is available. */
  open(table: Table, meter: Meter, key: string, now: number): number {
    const { state } = this;
    const shard = table.find(key);
    const offset = shard?.offsets.get(key) ?? ABSENT;
    this.shard = shard;
    this.offset = offset;
    if (shard !== undefined && offset !== ABSENT) {
      this.logBytes = shard.load(offset, state);
    } else {
      state.at = state.used = state.previous = this.logBytes = 0;
      state.log = undefined;
    }
    return meter.algorithm.advance(state, now);
  }

  /** Ends a call, saving the state if it has changed. */
  close(table: Table, reading: Reading, now: number): void {
    // Reading a log trims it, and that work should not be done twice.
    if (reading.isCharged || this.logBytes > 0) this.save(table, reading, now);
    if (!reading.allowed && this.offset !== ABSENT)
      this.shard?.raiseRank(reading.key, this.offset, Rank.throttled);
  }

  save(table: Table, reading: Reading, now: number): void {
    const { state } = this;
    const { meter } = reading;
    if (state.used + state.previous === 0 || this.offset === ABSENT) {
      if (!this.addOrRemove(table, reading.key)) return;
    }
    const expiresAt = meter.holds ? NEVER : Math.min(now + reading.resetAfterMs, NEVER);
    const usage = reading.remaining * 2 > reading.limit ? Rank.light : Rank.heavy;
    const rank = meter.holds || meter.isBlock ? Rank.held : usage;
    (this.shard as Shard).save(reading.key, this.offset, state, this.logBytes, expiresAt, rank);
  }

  /** Gives the key a row if it has any usage, and takes it away if not. Says whether it has one. */
  private addOrRemove(table: Table, key: string): boolean {
    const isUsed = this.state.used + this.state.previous > 0;
    if (isUsed) {
      // Another key of the same call may have made the shard since this one was opened.
      this.shard ??= table.find(key) ?? table.create(key);
      this.offset = this.shard.add(key);
    } else if (this.offset !== ABSENT) {
      this.shard?.remove(key, this.offset);
      this.offset = ABSENT;
    }
    return isUsed;
  }
}
