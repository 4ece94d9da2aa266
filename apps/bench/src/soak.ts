import { setTimeout as sleep } from 'node:timers/promises';
import { concurrency, createLimiter, slidingWindow, tokenBucket } from '@rl/core';
import { redisStore } from '@rl/redis';
import { startRedis } from '@rl/testkit';
import { Redis } from 'ioredis';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { bytesInUse } from './harness/load';
import { formatNumber, markdownTable } from './harness/table';

const LIMIT = 100;
const PER_MS = 10_000;
const INSTANCES = 2;

/** Two instances serve an abuser, an honest caller and a stream of new keys while Redis suffers. */
export async function soak(seconds = 600): Promise<string> {
  const generator = xoroshiro128plus(1);
  const between = (low: number, high: number): number => uniformInt(generator, low, high);
  let server = await startRedis();
  const counts = {
    decisions: 0,
    degraded: 0,
    outages: 0,
    recoveries: 0,
    faults: 0,
    honestRefused: 0,
  };
  let slowestMs = 0;

  const instances = Array.from({ length: INSTANCES }, () => {
    const client = new Redis(server.url);
    const store = redisStore(client);
    store.onHealthChange(({ healthy }) => counts[healthy ? 'recoveries' : 'outages']++);
    const limits = [
      slidingWindow({ limit: LIMIT, per: PER_MS }),
      tokenBucket({ limit: LIMIT, per: '1s' }),
      concurrency({ limit: 50 }),
    ];
    return { client, limiter: createLimiter({ name: 'soak', limits, store }) };
  });

  const abuserTimes: number[] = [];
  let abuserMost = 0;
  async function call(key: string, turn: number): Promise<void> {
    const start = performance.now();
    const decision = await instances[turn % INSTANCES]?.limiter.take(key);
    const now = performance.now();
    slowestMs = Math.max(slowestMs, now - start);
    counts.decisions++;
    if (decision?.degraded) counts.degraded++;
    if (key !== 'abuser' && !decision?.allowed) counts.honestRefused++;
    if (key === 'abuser' && decision?.allowed) {
      abuserTimes.push(now);
      while ((abuserTimes[0] as number) <= now - PER_MS) abuserTimes.shift();
      abuserMost = Math.max(abuserMost, abuserTimes.length);
    }
    await decision?.release();
  }

  const during = async (start: string, end: string): Promise<void> => {
    await server.call(...(start.split(' ') as [string]));
    await sleep(between(50, 3000));
    await server.call(...(end.split(' ') as [string]));
  };
  const faults = [
    async () => {
      server.freeze();
      await sleep(between(50, 3000));
      server.thaw();
    },
    async () => {
      await server.stop();
      await sleep(between(50, 3000));
      server = await startRedis({ port: server.port });
    },
    () => during('config set maxmemory 1', 'config set maxmemory 0'),
    () => during('acl setuser default -evalsha', 'acl setuser default +evalsha'),
    () => server.call('client', 'kill', 'type', 'normal'),
    () => server.call('script', 'flush'),
  ];

  let turn = 0;
  const traffic = setInterval(() => {
    turn++;
    for (let index = 0; index < 20; index++)
      void call(index % 2 ? 'abuser' : `visitor-${turn}-${index}`, turn);
    if (turn % 41 === 0) void call('honest', turn);
  }, 5);
  const megabytes: number[] = [];
  const sampler = setInterval(() => megabytes.push(bytesInUse() / 1e6), (seconds * 1000) / 10);
  // An empty restart grants one more limit, so faults are at least a period apart.
  for (const endAt = Date.now() + seconds * 1000; Date.now() < endAt; counts.faults++) {
    await faults[between(0, faults.length - 1)]?.();
    await sleep(between(PER_MS, PER_MS + 3000));
  }
  clearInterval(traffic);
  clearInterval(sampler);
  await sleep(500);
  for (const { client } of instances) client.disconnect();
  await server.stop();

  return markdownTable(
    ['', `${seconds} s`],
    [
      ['Faults', `${counts.faults}`],
      ['Outages reported, and recoveries', `${counts.outages} and ${counts.recoveries}`],
      [
        'Decisions, and those degraded',
        `${formatNumber(counts.decisions)} and ${formatNumber(counts.degraded)}`,
      ],
      ['Slowest decision', `${formatNumber(slowestMs)} ms`],
      ['Calls within their limit that were refused', `${counts.honestRefused}`],
      [`The abuser's fullest period, at a limit of ${LIMIT}`, `${abuserMost}`],
      ['Heap at each tenth of the run, MB', megabytes.map(Math.round).join(', ')],
    ],
  );
}
