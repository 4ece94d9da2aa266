import type { Column, Results, Spread } from './harness/race';
import { advantage } from './harness/table';
import { races } from './races';

/** How many times better than the best peer one of our contenders should be. */
interface Target {
  work: string;
  race: string;
  contender: string;
  goal: number;
  /** Default: the race's first column. */
  column?: number;
  /** Default: every peer in the race. */
  rivals?: string[];
}

const BUCKET = 'token bucket';
const onRedis = (contender: string, goal: number): Target => ({
  work: `Redis, 64 in flight: ${contender}`,
  race: 'redis-64',
  contender,
  goal,
});

const TARGETS: Target[] = [
  { work: 'Memory: takeSync', race: 'memory-speed', contender: BUCKET, goal: 2 },
  {
    work: 'Memory: awaited take, beside express-rate-limit',
    race: 'memory-speed',
    contender: `${BUCKET}, awaited`,
    goal: 1.5,
    rivals: ['express-rate-limit'],
  },
  { work: 'Memory: bytes a key', race: 'memory-size', contender: BUCKET, goal: 2.5 },
  ...[BUCKET, 'fixed window', 'sliding counter'].map((name) => onRedis(name, 2.5)),
  ...['sliding window', 'two limits', 'concurrency, take and release'].map((name) =>
    onRedis(name, 1.5),
  ),
  { work: "Redis's CPU a decision", race: 'redis-64', contender: BUCKET, goal: 2, column: 1 },
  { work: 'Redis, 1 in flight', race: 'redis-1', contender: BUCKET, goal: 0.9 },
  {
    work: 'Redis, one key far over its limit',
    race: 'redis-over-limit',
    contender: BUCKET,
    goal: 10,
  },
  { work: 'Redis: bytes a key', race: 'redis-size', contender: BUCKET, goal: 1 },
  { work: 'Cluster, 64 in flight', race: 'redis-cluster', contender: BUCKET, goal: 1.5 },
  {
    work: 'Fastify on Redis: requests a second',
    race: 'fastify-redis',
    contender: 'rl',
    goal: 1.5,
  },
  {
    work: "Express in memory: the limiter's own CPU",
    race: 'express-memory',
    contender: 'rl',
    goal: 2,
    column: 2,
  },
  {
    work: "Express on Redis: the limiter's own CPU",
    race: 'express-redis',
    contender: 'rl',
    goal: 2,
    column: 2,
  },
  {
    work: 'A rules file, beside one policy',
    race: 'rules-request',
    contender: '50,000 clients, 200 routes',
    goal: 0.5,
  },
  {
    work: 'The gateway, beside its bare proxy',
    race: 'gateway',
    contender: 'the gateway, on Redis',
    goal: 0.8,
  },
];

export interface Score {
  work: string;
  goal: number;
  ratio: Spread;
}

/** The ratio reached for each target, or nothing unless all their races were run. */
export function scores(resultsByRace: Map<string, Results>): Score[] | undefined {
  const reached: Score[] = [];
  for (const { work, race: id, contender, goal, column = 0, rivals } of TARGETS) {
    const race = races.find((candidate) => candidate.id === id);
    const results = resultsByRace.get(id);
    if (!race || !results) return undefined;
    const ratio = advantage(
      results,
      race.columns[column] as Column,
      contender,
      rivals ?? Object.keys(race.peers),
    );
    reached.push({ work, goal, ratio });
  }
  return reached;
}
