import { createLimiter, type Decision, type Limit, memoryStore } from '@rl/core';
import { afterEach, beforeEach, vi } from 'vitest';

/** Puts timers, clocks and randomness under the test's control, for every test in the file. */
export function useVirtualTime() {
  beforeEach(() => {
    vi.useFakeTimers({ now: Date.UTC(2030, 0, 1, 0, 0, 0, 300) });
    let seed = 1;
    vi.spyOn(Math, 'random').mockImplementation(() => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
}

export const delay = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs the clock until `work` settles, and says how long that took. */
export async function timed<T>(work: Promise<T>) {
  const start = Date.now();
  const done = work.then((value) => ({ value, ms: Date.now() - start }));
  let settled = false;
  const finish = () => {
    settled = true;
  };
  done.then(finish, finish);
  await vi.advanceTimersByTimeAsync(0);
  while (!settled) await vi.advanceTimersToNextTimerAsync();
  return done;
}

export const times = <T>(count: number, make: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

export const reply = (status = 200, headers: Record<string, string | number> = {}) =>
  new Response(null, { status, headers: headers as Record<string, string> });

export const quota = (limit: number, remaining: number, reset: number) => ({
  'x-ratelimit-limit': limit,
  'x-ratelimit-remaining': remaining,
  'x-ratelimit-reset': reset,
});

/** A `fetch` that answers by script, and records what it was sent and when. */
export function scripted(answer: (index: number, url: string) => Response | Promise<Response>) {
  const start = Date.now();
  const sent: { url: string; at: number; init?: RequestInit }[] = [];
  const fetch = async (input: RequestInfo | URL, init?: RequestInit) => {
    const url = (input as Request).url ?? `${input}`;
    sent.push({ url, at: Date.now() - start, init });
    return answer(sent.length - 1, url);
  };
  return { fetch, sent };
}

const seconds = (ms: number) => Math.ceil(ms / 1000);
const retryAfter = (decision: Decision) =>
  decision.allowed ? {} : { 'retry-after': seconds(decision.retryAfterMs) };

const DIALECTS = {
  ietf: (decision: Decision) => ({
    ...retryAfter(decision),
    ...quota(decision.limit, decision.remaining, seconds(decision.resetAfterMs)),
    ratelimit: decision.limits
      .map(({ remaining, resetAfterMs, nextAfterMs }, index) => {
        return `"q${index}";r=${remaining};t=${seconds(remaining ? resetAfterMs : nextAfterMs)}`;
      })
      .join(),
    'ratelimit-policy': decision.limits
      .map(
        ({ rule }, index) => `"q${index}";q=${rule.limit};w=${'per' in rule && seconds(rule.per)}`,
      )
      .join(),
  }),
  delta: (decision: Decision) => ({
    ...retryAfter(decision),
    ...quota(decision.limit, decision.remaining, seconds(decision.resetAfterMs)),
  }),
  epoch: (decision: Decision) => ({
    ...retryAfter(decision),
    ...quota(decision.limit, decision.remaining, seconds(Date.now() + decision.resetAfterMs)),
    date: new Date().toUTCString(),
  }),
  'retry-after': retryAfter,
  bare: () => ({}),
};

export interface Network {
  dialect?: keyof typeof DIALECTS;
  /** The mean round trip. Each leg varies by half, so that responses overtake each other. */
  latency?: number;
  status?: number;
}

const limiterFor = (limits: Limit | Limit[], now: () => number) =>
  createLimiter({ limits, store: memoryStore({ clock: { now } }) });

/** An API behind a real limiter and a simulated network. */
export function simulatedApi(limits: Limit | Limit[], network: Network = {}) {
  const { dialect = 'ietf', latency = 4, status = 429 } = network;
  const limiter = limiterFor(limits, () => Date.now());
  const leg = () => delay(latency * (0.25 + Math.random() / 2));
  const api = {
    refusals: 0,
    async fetch(_: RequestInfo | URL, init?: RequestInit) {
      await leg();
      const cost = Number(new Headers(init?.headers).get('cost') ?? 1);
      const decision = limiter.takeSync('key', { cost });
      if (!decision.allowed) api.refusals++;
      const response = reply(decision.allowed ? 200 : status, DIALECTS[dialect](decision));
      await leg();
      return response;
    },
  };
  return api;
}

/** How long a caller that knew the limit exactly, with no network between, would take from now. */
export function leastTime(limits: Limit | Limit[], calls: number) {
  let now = Date.now();
  const limiter = limiterFor(limits, () => now);
  for (let passed = 0; passed < calls; ) {
    const decision = limiter.takeSync('key');
    if (decision.allowed) passed++;
    else now += decision.retryAfterMs;
  }
  return now - Date.now();
}
