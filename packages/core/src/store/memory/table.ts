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
 * Samples the key, since hashing all of it would cost as much as the decision. An id is longer than
 * the stride wherever it stands. Keys that it cannot tell apart only make for a larger shard.
 */
function shardIndex(key: string): number {
  const stride = 3 + (key.length >> 6);
  let mixed = key.length;
  for (let index = key.length - 1; index >= 0; index -= stride) {
    mixed = (mixed * 31 + key.charCodeAt(index)) | 0;
  }
  return Math.imul(mixed, 0x9e3779b1) >>> (32 - SHARD_BITS);
}
