import { setTimeout as sleep } from 'node:timers/promises';
import { formatNumber, markdownTable } from '../harness/table';
import { contenders } from './contenders';
import { queueCost } from './queue-cost';
import { race } from './race';
import { type Target, targets, type Workload } from './servers';

const WORKLOAD: Workload = { calls: 200, limit: 40, per: 2000 };
/** The races mostly wait, so they overlap. Their opening bursts must not. */
const STAGGER_MS = 700;

/** Each client against each kind of server, alone and as one of four on the same key. */
export async function clientPacing(): Promise<string> {
  const all = targets(WORKLOAD);
  const shared = [all.bucket, all.fixed, all.log, all.counter, all.expressEpoch, all.fastify];
  const heats = [
    ...Object.values(all).map((target): [Target, number] => [target, 1]),
    ...shared.map((target): [Target, number] => [target, 4]),
  ];
  // Loads and compiles the HTTP stack, which would otherwise be charged to the first race.
  for (const contender of contenders)
    await race(all.fixed, contender, 1, { ...WORKLOAD, calls: 1 });

  const rows = heats.map(([target, clients]) => [target.name, `${clients}`]);
  // One contender at a time, so that none pays for another's storm of retries.
  for (const contender of contenders) {
    const races = heats.map(async ([target, clients], index) => {
      await sleep(index * STAGGER_MS);
      const { succeeded, refusals, ms, leastMs } = await race(target, contender, clients, WORKLOAD);
      const lost = WORKLOAD.calls - succeeded;
      // Time means nothing for a client that dropped part of the work.
      rows[index]?.push(
        `${refusals}; ${lost > 0 ? `${lost} lost` : `${(ms / leastMs).toFixed(2)}×`}`,
      );
    });
    await Promise.all(races);
  }
  return markdownTable(['Server', 'Clients', ...contenders.map(({ name }) => name)], rows);
}

/** What a call costs the client while it waits behind many others. */
export async function clientQueue(): Promise<string> {
  const rows: string[][] = [];
  for (const calls of [1_000, 10_000, 100_000]) {
    const { micros, bytes } = await queueCost(calls);
    rows.push([calls, micros, bytes].map(formatNumber));
  }
  return markdownTable(['Queued calls', 'µs a call', 'Bytes a call'], rows);
}
