import {
  type Clock,
  checkOptions,
  type Duration,
  InputError,
  parseDuration,
  type Store,
  sharedStore,
} from '@rl/core';
import { BatchSize } from './batch-size';
import { Connection, type RedisClient } from './connection';
import { KeyNames } from './keys';
import { Lane } from './lane';
import { evenTags } from './tags';

/** The options of {@link redisStore}. */
export interface RedisStoreOptions {
  /** How long Redis may stay silent before it counts as failing. Default: 100 ms. */
  deadline?: Duration;
  /**
   * On Cluster, how many slots the keys are spread over, up to 1,024. Fewer make larger batches;
   * more fill more shards evenly. Every instance needs the same number. Default: 6.
   */
  partitions?: number;
  /** For tests: decide by this clock, not by Redis's own. */
  clock?: Clock;
}

/** Keeps counts in Redis, through your ioredis client, whose options it leaves alone. */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): Store {
  if (typeof client?.sendCommand !== 'function' || typeof client.status !== 'string') {
    throw new InputError('redisStore needs an ioredis client, such as new Redis(url)', 'client');
  }
  checkOptions('redisStore', options, ['deadline', 'partitions', 'clock']);
  const { clock, partitions = 6 } = options;
  if (!Number.isInteger(partitions) || partitions < 1 || partitions > 1024) {
    const message = `partitions must be a whole number from 1 to 1024, but got ${partitions}`;
    throw new InputError(message, 'partitions');
  }
  const deadlineMs = parseDuration(options.deadline ?? 100, 'deadline', 1);
  const tags = client.isCluster ? evenTags(partitions) : [];
  const keyNames = new KeyNames(client.options.keyPrefix ?? '', tags);
  const connection = Connection.of(client);
  const context = { connection, keyNames, batchSize: new BatchSize(), deadlineMs, clock };
  const lanes = Array.from({ length: tags.length || 1 }, (_, index) => new Lane(index, context));
  return sharedStore(
    {
      laneOf: (key) => keyNames.laneOf(key),
      progress: (lane) => connection.bytesRead(keyNames.notice(lane)),
      run: (operation) => (lanes[operation.lane] as Lane).run(operation),
    },
    { deadline: deadlineMs, clock },
  );
}
