import type { Race } from '../harness/race';
import { memoryRaces } from './memory';
import { redisRaces } from './redis';

export const races: Race[] = [...memoryRaces, ...redisRaces];
