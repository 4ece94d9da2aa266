/// <reference path="./lua.d.ts" />
import { hash } from 'node:crypto';
import block from './lua/block.lua';
import concurrency from './lua/concurrency.lua';
import counting from './lua/counting.lua';
import fixedWindow from './lua/fixed-window.lua';
import main from './lua/main.lua';
import prelude from './lua/prelude.lua';
import slidingCounter from './lua/sliding-counter.lua';
import slidingWindow from './lua/sliding-window.lua';
import tokenBucket from './lua/token-bucket.lua';

const algorithms = [tokenBucket, fixedWindow, slidingCounter, slidingWindow, concurrency, block];

// One function for all of them, so that a batch sets up only the algorithms that it uses.
const stepsOf = ['local function stepsOf(algorithm, ...)', ...algorithms, 'end'];

export const SCRIPT: string = [prelude, counting, ...stepsOf, main].join('\n');
export const SCRIPT_SHA: string = hash('sha1', SCRIPT);
