import { hash } from 'node:crypto';

const ROUND_MS = 100;

/** Keys that look like API keys, the same in every process. */
export function apiKeys(count: number, length = 32): string[] {
  return Array.from({ length: count }, (_, index) => {
    const hex = hash('md5', String(index));
    // Through a buffer, so that it is one flat string, as a parsed header is.
    return Buffer.from(hex.padStart(length, 'k')).toString();
  });
}

/** Visits every key once, and then again. */
export function inTurn(keys: string[]): () => string {
  let index = 0;
  return () => keys[index++ % keys.length] as string;
}

/** Picks keys at random, in the same order in every process. Callers do not take turns. */
export function evenly<Key>(keys: Key[]): () => Key {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) & 0x3fffffff;
    return keys[(state >> 8) % keys.length] as Key;
  };
}

/** Picks keys at random, each as a new string, which is how a server reads them from a request. */
export function afresh(keys: string[]): () => string {
  const bytes = Buffer.from(keys.join(''));
  const length = bytes.length / keys.length;
  const nextStart = evenly(keys.map((_, index) => index * length));
  return () => {
    const start = nextStart();
    return bytes.toString('latin1', start, start + length);
  };
}

/** Half the calls go to the busiest half percent of 50,000 keys. */
export function skewed(keys: string[]): () => string {
  const order = keys.map((_, index) => keys[Math.floor(keys.length ** (index / keys.length)) - 1]);
  return evenly(order as string[]);
}

/** Calls a second, of a function that returns at once. */
export function syncRate(call: () => void): number {
  const start = performance.now();
  let calls = 0;
  for (; performance.now() - start < ROUND_MS; calls += 1000) {
    for (let repeat = 0; repeat < 1000; repeat++) call();
  }
  return (calls * 1000) / (performance.now() - start);
}

/** Keeps `inFlight` calls going, and passes each result to `check`. */
export async function asyncRate<Result>(
  { call, check }: Calls<Result>,
  inFlight: number,
  ms = ROUND_MS,
): Promise<{ calls: number; perSecond: number }> {
  const start = performance.now();
  let calls = 0;
  let running = true;
  const caller = async (): Promise<void> => {
    while (running) {
      check(await call());
      if (++calls % 256 === 0) running = performance.now() - start < ms;
    }
  };
  await Promise.all(Array.from({ length: inFlight }, caller));
  return { calls, perSecond: (calls * 1000) / (performance.now() - start) };
}

export interface Calls<Result> {
  call(): Promise<Result>;
  /** Throws unless the result is one that should count. */
  check(result: Result): void;
}

export function expectThat(condition: boolean): void {
  if (!condition) throw new Error('A call gave a result that the benchmark must not count');
}

export function bytesInUse(): number {
  gc?.();
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export function cpuMicros(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}
