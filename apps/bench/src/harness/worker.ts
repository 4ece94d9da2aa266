import { races } from '../races';
import { contendersOf } from './race';

const [raceId, name = '', venue = ''] = process.argv.slice(2);
const race = races.find(({ id }) => id === raceId);
const contender = race && contendersOf(race)[name];
if (!contender) throw new Error(`No contender "${name}" in the race "${raceId}"`);

const round = await contender(JSON.parse(venue));
// Exiting, not dying, lets a contender's own servers stop with it.
for (const event of ['SIGTERM', 'disconnect']) process.on(event, () => process.exit());
process.on('message', async () => process.send?.(await round()));
process.send?.({});
