import { readFile, writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { drawChart } from './chart';
import { clientPacing, clientQueue } from './client';
import { counterError } from './counter-error';
import type { Results } from './harness/race';
import { runRace } from './harness/run';
import { formatSpread, markdownTable, raceTable } from './harness/table';
import { races } from './races';
import { soak } from './soak';
import { scores } from './targets';

// Each contender's servers are stopped on exit, by a listener each.
process.setMaxListeners(0);

const DOCS = new URL('../../../docs/', import.meta.url);
const resultsByRace = new Map<string, Results>();

const sections = new Map<string, () => string | Promise<string>>([
  ...races.map((race): [string, () => Promise<string>] => [
    race.id,
    async () => {
      const results = await runRace(race);
      resultsByRace.set(race.id, results);
      return raceTable(race, results);
    },
  ]),
  ['counter-error', counterError],
  ['client-queue', clientQueue],
  ['client-pacing', clientPacing],
  ['soak', soak],
]);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean' } },
});
const chosen =
  positionals.length > 0 ? positionals : [...sections.keys()].filter((id) => id !== 'soak');
const unknown = chosen.find((id) => !sections.has(id));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${[...sections.keys()].join(', ')}`,
  );
  process.exit(2);
}

/** Prints a section and, with --write, puts it between its markers in the manual. */
async function publish(id: string, markdown: string): Promise<void> {
  console.log(`\n## ${id}\n\n${markdown}`);
  if (!values.write) return;
  const page = new URL('performance.md', DOCS);
  const between = new RegExp(`(?<=<!-- ${id} -->\n).*?(?=<!-- /${id} -->)`, 's');
  const text = await readFile(page, 'utf8');
  if (!between.test(text)) throw new Error(`${page.pathname} has no markers for "${id}"`);
  await writeFile(
    page,
    text.replace(between, () => `${markdown}\n`),
  );
}

for (const id of chosen) await publish(id, (await sections.get(id)?.()) ?? '');

const reached = scores(resultsByRace);
if (reached) {
  const rows = reached.map(({ work, goal, ratio }) => [
    work,
    formatSpread(ratio, '×'),
    `${goal}×`,
    ratio.middle >= goal ? 'met' : '**missed**',
  ]);
  const machine = `Measured on ${cpus().length} cores of ${cpus()[0]?.model.trim()}, with Node ${process.versions.node}.`;
  await publish(
    'targets',
    `${markdownTable(['Work', 'Times better', 'Target', ''], rows)}\n\n${machine}`,
  );
  if (values.write) await writeFile(new URL('images/performance.svg', DOCS), drawChart(reached));
}
// Peers that ran out of time still hold timers for their retries.
process.exit();
