import { type ChildProcess, fork } from 'node:child_process';
import { startCluster, startRedis } from '@rl/testkit';
import { contendersOf, type Race, type Results, type Sample, type Venue } from './race';

const ROUNDS = 7;

/** Starts each contender in its own process, warms it up, and interleaves the rounds. */
export async function runRace(race: Race): Promise<Results> {
  const redis = race.needs === 'redis' ? await startRedis() : undefined;
  const cluster = race.needs === 'cluster' ? await startCluster() : undefined;
  const venue: Venue = { redisUrl: redis?.url ?? '', clusterNodes: cluster?.nodes ?? [] };
  const runners = Object.keys(contendersOf(race)).map((name) => ({
    name,
    samples: [] as Sample[],
    child: fork(new URL('worker.ts', import.meta.url), [race.id, name, JSON.stringify(venue)]),
  }));
  try {
    await Promise.all(runners.map(({ child }) => answerOf(child)));
    for (let round = -1; round < (race.rounds ?? ROUNDS); round++) {
      for (const { child, samples } of runners) {
        // Nobody inherits another's keys.
        for (const server of cluster?.shards ?? [redis]) await server?.call('flushall');
        child.send('run');
        const sample = await answerOf(child);
        if (round >= 0) samples.push(sample);
      }
      runners.reverse();
    }
  } finally {
    for (const { child } of runners) child.kill();
    await Promise.all([redis?.stop(), cluster?.stop()]);
  }
  return Object.fromEntries(runners.map(({ name, samples }) => [name, samples]));
}

function answerOf(child: ChildProcess): Promise<Sample> {
  return new Promise((resolve, reject) => {
    const onExit = (): void => reject(new Error(`${child.spawnargs.at(-2)} failed`));
    child.once('exit', onExit).once('message', (sample) => {
      child.off('exit', onExit);
      resolve(sample as Sample);
    });
  });
}
