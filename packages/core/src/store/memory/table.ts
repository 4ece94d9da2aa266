import type { Meter } from '../meter';
import type { Housekeeper } from './housekeeper';
import { Shard } from './shard';

const SHARD_BITS = 6;

/**
 * The states of one meter, by key. They are spread over shards because a Map stops the process
 * while it resizes, for tens of milliseconds at half a million keys.
 */
export class Table {
  private readonly shards: (Shard | undefined)[] = new Array(1 << SHARD_BITS).fill(undefined);
  private readonly width: 3 | 4;
  /** How many shards exist. While there are none, no key needs looking up. */
  shardCount = 0;

  constructor(
    { rule }: Meter,
    private readonly housekeeper: Housekeeper,
  ) {
    this.width = rule.algorithm.startsWith('sliding') ? 4 : 3;
  }

  find(key: string): Shard | undefined {
    return this.shards[shardIndex(key)];
  }

  create(key: string): Shard {
    const index = shardIndex(key);
    const shard = new Shard(this.width, this.housekeeper);
    this.shards[index] = shard;
    this.shardCount++;
    this.housekeeper.watch(shard, () => {
      this.shards[index] = undefined;
      this.shardCount--;
    });
    return shard;
  }
}

/**
 * Samples the key where ids, addresses and e-mail addresses vary; hashing all of it would cost
 * more than the decision. Keys that it cannot tell apart only make for a larger shard.
 */
function shardIndex(key: string): number {
  const last = key.length - 1;
  const tail = key.charCodeAt(last) + 10 * key.charCodeAt(last > 0 ? last - 1 : 0);
  const body = key.charCodeAt(last >> 1) + 10 * key.charCodeAt(last >> 2);
  return Math.imul(tail + 100 * body + 10_000 * last, 0x9e3779b1) >>> (32 - SHARD_BITS);
}
