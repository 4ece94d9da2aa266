import { type Clock, startBackgroundTimer, systemClock } from '../../time/clock';
import { RANKS, type Shard } from './shard';

const SWEEP_EVERY_MS = 5000;
const ROWS_PER_STEP = 1000;
/** Enough to spread the cost of choosing over a thousand keys, and little enough not to stall. */
const EVICT_BYTES = 256_000;

/** Keeps a memory store small: drops idle state in small steps, and evicts when it is full. */
export class Housekeeper {
  bytes = 0;
  /** Each shard, and the way to drop it once it is empty. */
  readonly shards = new Map<Shard, () => void>();
  private sweeping: Generator<void> | undefined = undefined;
  private scheduled = false;

  constructor(
    private readonly clock: Clock,
    private readonly maxBytes: number,
  ) {}

  watch(shard: Shard, drop: () => void): void {
    this.shards.set(shard, drop);
    if (!this.scheduled) this.schedule(SWEEP_EVERY_MS);
  }

  makeRoom(): void {
    while (this.bytes > this.maxBytes) this.evict();
  }

  /**
   * From the lowest rank that has a fair share of the store. Without that share, a store full of
   * throttled keys would forget each newcomer before it could reach its limit.
   */
  private evict(): void {
    const shards = [...this.shards.keys()];
    const share = this.bytes / (2 * RANKS);
    let rank = 0;
    while (shards.reduce((sum, shard) => sum + shard.bytesOf(rank), 0) < share) rank++;
    const fullest = shards.reduce((most, shard) => Math.max(most, shard.bytesOf(rank)), 0);
    // Every shard that is nearly as full gives too, or a store of many small ones would be
    // searched again for each new key.
    const goal = this.bytes - Math.min(EVICT_BYTES, this.maxBytes / 64);
    for (const shard of shards) {
      const excess = Math.min(shard.bytesOf(rank) - (fullest * 7) / 8, this.bytes - goal);
      if (excess > 0) shard.evict(rank, excess);
    }
  }

  private schedule(ms: number): void {
    this.scheduled = true;
    Housekeeper.stepLater(new WeakRef(this), ms);
  }

  /** The timer holds the store weakly, so one that nobody uses can be collected. */
  private static stepLater(housekeeper: WeakRef<Housekeeper>, ms: number): void {
    startBackgroundTimer(systemClock, () => housekeeper.deref()?.step(), ms);
  }

  private step(): void {
    this.sweeping ??= this.sweep();
    let done = false;
    for (let rows = 0; rows < ROWS_PER_STEP && !done; rows++) done = !!this.sweeping.next().done;
    if (done) this.sweeping = undefined;
    this.scheduled = false;
    if (this.shards.size > 0) this.schedule(done ? SWEEP_EVERY_MS : 1);
  }

  private *sweep(): Generator<void> {
    for (const [shard, drop] of this.shards) {
      const now = this.clock.now();
      if (shard.firstExpiry <= now) yield* shard.sweep(now);
      if (shard.offsets.size > 0) continue;
      this.shards.delete(shard);
      drop();
    }
  }
}
