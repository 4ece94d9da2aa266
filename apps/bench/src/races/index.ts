import type { Race } from '../harness/race';
import { gatewayRace } from './gateway';
import { httpRaces } from './http';
import { memoryRaces } from './memory';
import { redisRaces } from './redis';
import { rulesRaces } from './rules';
import { wideRaces } from './wide';

export const races: Race[] = [
  ...memoryRaces,
  ...redisRaces,
  ...httpRaces,
  gatewayRace,
  ...rulesRaces,
  ...wideRaces,
];
