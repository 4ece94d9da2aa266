import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { contenders } from './contenders';
import { queueCost } from './queue-cost';
import { race } from './race';
import { type Target, targets } from './servers';

/** The races mostly wait, so they overlap. Their opening bursts must not. */
const STAGGER_MS = 700;

const { values } = parseArgs({
  options: {
    calls: { type: 'string', default: '200' },
    limit: { type: 'string', default: '40' },
    per: { type: 'string', default: '2000' },
    'skip-peers': { type: 'boolean', default: false },
  },
});
const workload = { calls: +values.calls, limit: +values.limit, per: +values.per };
if (!Object.values(workload).every((value) => Number.isInteger(value) && value > 0)) {
  throw new Error('--calls, --limit and --per (milliseconds) must be whole numbers above 0');
}
const row = (...cells: unknown[]): string => `| ${cells.join(' | ')} |`;
const header = (...cells: string[]): string =>
  `${row(...cells)}\n${row(...cells.map(() => '---'))}`;

const all = targets(workload);
const shared = [all.bucket, all.fixed, all.log, all.counter, all.expressEpoch, all.fastify];
const heats = [
  ...Object.values(all).map((target): [Target, number] => [target, 1]),
  ...shared.map((target): [Target, number] => [target, 4]),
];

// Loads and compiles the HTTP stack, which would otherwise be charged to the first race.
for (const contender of contenders) await race(all.fixed, contender, 1, { ...workload, calls: 1 });

const rows: string[][] = heats.map(() => []);
// One contender at a time, so that none pays for another's storm of retries.
for (const contender of values['skip-peers'] ? contenders.slice(0, 1) : contenders) {
  const races = heats.map(async ([target, clients], index) => {
    await sleep(index * STAGGER_MS);
    const { succeeded, refusals, ms, leastMs } = await race(target, contender, clients, workload);
    // Time means nothing for a client that dropped part of the work.
    const ratio = succeeded === workload.calls && leastMs ? (ms / leastMs).toFixed(2) : '';
    const seconds = (ms / 1000).toFixed(2);
    rows[index]?.push(
      row(target.name, clients, contender.name, succeeded, refusals, seconds, ratio),
    );
  });
  await Promise.all(races);
}
console.log(`${workload.calls} calls at once against ${workload.limit} per ${workload.per} ms\n`);
console.log(header('Server', 'Clients', 'Client', 'Succeeded', '429s', 'Seconds', '× least time'));
console.log(rows.flat().join('\n'));

console.log(`\n${header('Queued calls', 'µs a call', 'Bytes a call')}`);
for (const calls of [1_000, 10_000, 100_000]) {
  const { micros, bytes } = await queueCost(calls);
  console.log(row(calls.toLocaleString('en'), micros.toFixed(0), bytes.toFixed(0)));
}
// Peers that ran out of time still hold timers for their retries.
process.exit();
