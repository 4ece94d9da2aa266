import { runRace } from './harness/run';
import { raceTable } from './harness/table';
import { races } from './races';

for (const race of races.filter(({ id }) => process.argv.slice(2).includes(id))) {
  console.log(`\n${race.id}\n${raceTable(race, await runRace(race))}`);
}
