import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { findProgram, freePort, scratchFolder, startListener } from './programs';

/** A running redis-server. */
export interface RedisServer {
  port: number;
  url: string;
  /** Runs one command on a connection of its own. */
  call(command: string, ...args: (string | number)[]): Promise<unknown>;
  /** Stops the process with its sockets left open, as a hung server would. */
  freeze(): void;
  thaw(): void;
  /** Kills the server. Start another on the same `port` to restart it empty. */
  stop(): Promise<void>;
}

/** Starts redis-server, or the program that `REDIS_SERVER` names, with nothing saved to disk. */
export async function startRedis(
  options: { port?: number; config?: string[]; sentinel?: boolean } = {},
): Promise<RedisServer> {
  const port = options.port ?? (await freePort());
  const folder = await scratchFolder();
  const file = join(folder.path, 'redis.conf');
  const lines = [`port ${port}`, 'bind 127.0.0.1', `dir "${folder.path}"`];
  if (!options.sentinel) lines.push('save ""', 'repl-diskless-sync-delay 0');
  await writeFile(file, [...lines, ...(options.config ?? [])].join('\n'));
  const server = await startListener(
    findProgram(process.env.REDIS_SERVER ?? 'redis-server'),
    options.sentinel ? [file, '--sentinel'] : [file],
    { port, stopSignal: 'SIGKILL' },
  );
  const url = `redis://127.0.0.1:${port}`;
  return {
    port,
    url,
    call(command, ...args) {
      const client = new Redis(url, { retryStrategy: null });
      return client.call(command, ...args).finally(() => client.disconnect());
    },
    freeze: () => server.process.kill('SIGSTOP'),
    thaw: () => server.process.kill('SIGCONT'),
    stop: () => server.stop().then(folder.remove),
  };
}

/** A server in cluster mode. */
export interface ClusterNode extends RedisServer {
  busPort: number;
  meet(other: ClusterNode): Promise<unknown>;
}

/** Starts a cluster node that owns no slots and knows no other. */
export async function startClusterNode(): Promise<ClusterNode> {
  const busPort = await freePort();
  const server = await startRedis({
    config: ['cluster-enabled yes', `cluster-port ${busPort}`, 'cluster-require-full-coverage no'],
  });
  const meet = (other: ClusterNode): Promise<unknown> =>
    server.call('cluster', 'meet', '127.0.0.1', other.port, other.busPort);
  return { ...server, busPort, meet };
}

/** A running Redis Cluster without replicas. */
export interface RedisCluster {
  shards: ClusterNode[];
  /** What ioredis's `new Cluster()` takes. */
  nodes: { host: string; port: number }[];
  stop(): Promise<void>;
}

const SLOTS = 16_384;

/** Starts a cluster whose shards own equal ranges of slots, in order. */
export async function startCluster(size = 3): Promise<RedisCluster> {
  const shards: ClusterNode[] = [];
  for (let index = 0; index < size; index++) {
    const shard = await startClusterNode();
    const firstSlot = (of: number): number => Math.round((of * SLOTS) / size);
    await shard.call('cluster', 'addslotsrange', firstSlot(index), firstSlot(index + 1) - 1);
    await shard.call('cluster', 'set-config-epoch', index + 1);
    for (const other of shards) await shard.meet(other);
    shards.push(shard);
  }
  const formed = new RegExp(`cluster_state:ok\\s+cluster_slots_assigned:${SLOTS}`);
  for (const shard of shards) {
    while (!formed.test(String(await shard.call('cluster', 'info')))) await sleep(50);
  }
  return {
    shards,
    nodes: shards.map(({ port }) => ({ host: '127.0.0.1', port })),
    stop: async () => void (await Promise.all(shards.map((shard) => shard.stop()))),
  };
}
