import type { State } from '../../algorithms/algorithm';
import { detach } from '../detach';

/** How much it would matter to forget a row. The lowest rank is evicted first. */
export const Rank = { light: 0, heavy: 1, throttled: 2, held: 3 } as const;
export const RANKS = 4;

// Estimates on the high side, of a Map entry with its row, and of an array.
const ROW_BYTES = 128;
const LOG_BYTES = 64;
const keyBytes = (key: string): number => ROW_BYTES + 2 * key.length;
const logBytes = (log: number[] | undefined): number => (log ? LOG_BYTES + 12 * log.length : 0);

export const ABSENT = -1;

/**
 * Some of a table's keys. States are rows of one typed array, so a key costs no object: first its
 * expiry and rank in one number, then `at`, `used` and, if the algorithm needs it, `previous`.
 */
export class Shard {
  /** Key to the offset of its row, oldest first. */
  readonly offsets = new Map<string, number>();
  private readonly bytesByRank: number[] = new Array(RANKS).fill(0);
  /** No row expires before this. */
  firstExpiry = Number.POSITIVE_INFINITY;
  private rows = new Float64Array(0);
  private logs: (number[] | undefined)[] | undefined = undefined;
  private end = 0;
  /** Free rows form a chain through their first cell. */
  private free = ABSENT;

  constructor(
    private readonly width: 3 | 4,
    private readonly total: { bytes: number },
  ) {}

  /** Copies a row into `state`. Returns what its log weighs, which `save` needs to know. */
  load(offset: number, state: State): number {
    const { rows } = this;
    state.at = rows[offset + 1] as number;
    state.used = rows[offset + 2] as number;
    state.previous = this.width === 4 ? (rows[offset + 3] as number) : 0;
    state.log = this.logs?.[offset / 4];
    return logBytes(state.log);
  }

  save(
    key: string,
    offset: number,
    state: State,
    loadedBytes: number,
    expiresAt: number,
    rank: number,
  ): void {
    const { rows } = this;
    if (this.rankAt(offset) !== rank) this.moveBytes(keyBytes(key) + loadedBytes, offset, rank);
    rows[offset] = expiresAt * RANKS + rank;
    rows[offset + 1] = state.at;
    rows[offset + 2] = state.used;
    if (expiresAt < this.firstExpiry) this.firstExpiry = expiresAt;
    if (this.width === 3) return;
    rows[offset + 3] = state.previous;
    if (state.log === undefined) return;
    this.logs ??= [];
    this.logs[offset / 4] = state.log;
    this.account(rank, logBytes(state.log) - loadedBytes);
  }

  raiseRank(key: string, offset: number, rank: number): void {
    const rise = rank - this.rankAt(offset);
    if (rise <= 0) return;
    this.moveBytes(this.bytesAt(key, offset), offset, rank);
    this.rows[offset] = (this.rows[offset] as number) + rise;
  }

  add(key: string): number {
    let offset = this.free;
    if (offset === ABSENT) {
      offset = this.end;
      this.end += this.width;
      if (this.end > this.rows.length) this.grow();
    } else {
      this.free = (this.rows[offset] as number) | 0;
    }
    this.rows[offset] = Rank.light;
    this.offsets.set(detach(key), offset);
    this.account(Rank.light, keyBytes(key));
    return offset;
  }

  remove(key: string, offset: number): void {
    this.offsets.delete(key);
    this.account(this.rankAt(offset), -this.bytesAt(key, offset));
    if (this.logs) this.logs[offset / 4] = undefined;
    this.rows[offset] = this.free;
    this.free = offset;
  }

  /** Drops expired rows, pausing after every row so that the caller can spread the work. */
  *sweep(now: number): Generator<void> {
    this.firstExpiry = Number.POSITIVE_INFINITY;
    for (const [key, offset] of this.offsets) {
      const expiresAt = Math.floor((this.rows[offset] as number) / RANKS);
      if (expiresAt <= now) this.remove(key, offset);
      else this.firstExpiry = Math.min(this.firstExpiry, expiresAt);
      yield;
    }
    if (this.offsets.size * this.width * 8 < this.end) this.compact();
  }

  bytesOf(rank: number): number {
    return this.bytesByRank[rank] as number;
  }

  /** Frees `bytes` of one rank, oldest first. */
  evict(rank: number, bytes: number): void {
    const goal = this.bytesOf(rank) - bytes;
    for (const [key, offset] of this.offsets) {
      if (this.rankAt(offset) === rank) this.remove(key, offset);
      if (this.bytesOf(rank) <= goal) return;
    }
  }

  private rankAt(offset: number): number {
    return (this.rows[offset] as number) & (RANKS - 1);
  }

  private bytesAt(key: string, offset: number): number {
    return keyBytes(key) + logBytes(this.logs?.[offset / 4]);
  }

  private moveBytes(bytes: number, offset: number, rank: number): void {
    this.account(this.rankAt(offset), -bytes);
    this.account(rank, bytes);
  }

  private account(rank: number, bytes: number): void {
    this.bytesByRank[rank] = this.bytesOf(rank) + bytes;
    this.total.bytes += bytes;
  }

  /** By an eighth, not double: spare rows are most of what a key could waste. */
  private grow(): void {
    const rows = new Float64Array(this.end + (this.end >> 3) + 4 * this.width);
    rows.set(this.rows);
    this.rows = rows;
  }

  private compact(): void {
    const { rows, logs, width } = this;
    this.rows = new Float64Array(this.offsets.size * width);
    this.logs = logs && [];
    this.end = 0;
    this.free = ABSENT;
    for (const [key, offset] of this.offsets) {
      this.rows.set(rows.subarray(offset, offset + width), this.end);
      this.logs?.push(logs?.[offset / 4]);
      this.offsets.set(key, this.end);
      this.end += width;
    }
  }
}
