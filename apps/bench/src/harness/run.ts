import { type ChildProcess, fork } from 'node:child_process';
import { startCluster, startRedis } from '@rl/testkit';
import { contendersOf, mapValues, type Race, type Results, type Sample, type Venue } from './race';

const WARM_UP_MS = 2500;

/**
 * The machine's speed drifts within seconds, so contenders take short turns. A process is also
 * lucky or unlucky for life, in its compiled code and its core, so each heat has new ones.
 */
export async function runRace(race: Race): Promise<Results> {
  const results: Results = mapValues(contendersOf(race), () => []);
  const names = Object.keys(results);
  for (let heat = 0; heat < race.heats; heat++) {
    for (const { name, samples } of await runHeat(race, names)) results[name]?.push(samples);
    names.reverse();
  }
  return results;
}

interface Runner {
  name: string;
  child: ChildProcess;
  samples: Sample[];
}

async function runHeat(race: Race, names: string[]): Promise<Runner[]> {
  const runners: Runner[] = [];
  const servers: Servers[] = [];
  try {
    for (const name of names) {
      const own = await startServers(race);
      servers.push(own);
      const args = [race.id, name, JSON.stringify(own.venue)];
      const child = fork(new URL('worker.ts', import.meta.url), args);
      runners.push({ name, child, samples: [] });
      await answerOf(child);
      const warmAt = performance.now() + WARM_UP_MS;
      while (performance.now() < warmAt) await turnOf(child);
    }
    for (let round = 0; round < race.rounds; round++) {
      for (const { child, samples } of runners) samples.push(await turnOf(child));
    }
    return runners;
  } finally {
    for (const { child } of runners) child.kill();
    await Promise.all(servers.map(({ stop }) => stop?.()));
  }
}

interface Servers {
  venue: Venue;
  stop?(): Promise<void>;
}

async function startServers({ needs }: Race): Promise<Servers> {
  const redis =
    needs === 'redis' ? await startRedis({ config: ['enable-debug-command local'] }) : undefined;
  // A key is then deleted when it is next used, and not for free between its contender's turns.
  await redis?.call('debug', 'set-active-expire', 0);
  const cluster = needs === 'cluster' ? await startCluster() : undefined;
  const venue = { redisUrl: redis?.url ?? '', clusterNodes: cluster?.nodes ?? [] };
  return { venue, stop: (redis ?? cluster)?.stop };
}

function turnOf(child: ChildProcess): Promise<Sample> {
  child.send('run');
  return answerOf(child);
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
