import { setTimeout as sleep } from 'node:timers/promises';
import { createFetch, type QuotaFetch } from '@rl/client';
import type { Payments } from '../api/payments';
import type { Tally } from './types';

/** The demo's own API, which is all that the lab ever calls. */
export interface Target {
  origin: string;
  payments: Payments;
}

/** Who a simulated caller is. */
export interface Identity {
  name: string;
  note: string;
  key: string;
}

/** Makes one call, and resolves with its body if it succeeded. */
export type Send = <Body>(path: string, method?: string) => Promise<Body | undefined>;

/** A simulated caller, who makes real calls under one API key and counts the answers. */
export class Caller {
  readonly #clients: QuotaFetch[] = [];
  readonly #latencies: number[] = [];
  readonly #counts = { wanted: 0, refused: 0, failed: 0 };
  #atCheckout = 0;

  constructor(
    private readonly identity: Identity,
    private readonly target: Target,
    private readonly signal: AbortSignal,
  ) {}

  /** Calls through plain `fetch`. */
  withFetch(): Send {
    return this.#through(this.#countedFetch);
  }

  /** Calls through a new `@rl/client`. */
  withClient(): Send {
    const client = createFetch({ fetch: this.#countedFetch });
    this.#clients.push(client);
    return this.#through(client);
  }

  /** Browses with plain `fetch` at an even rate, whatever the answers. */
  async browse(perSecond: number, seconds: number): Promise<void> {
    const send = this.withFetch();
    const startedAt = performance.now();
    const calls: Promise<unknown>[] = [];
    for (let index = 0; index < perSecond * seconds && !this.signal.aborted; index++) {
      const earlyMs = startedAt + (index * 1000) / perSecond - performance.now();
      if (earlyMs > 0) await sleep(earlyMs);
      calls.push(send(`/api/products/${(index % 100) + 1}`));
    }
    await Promise.all(calls);
  }

  /** The figures at this moment. */
  tally(): Tally {
    const { name, note, key } = this.identity;
    const inClients = this.#clients.reduce((sum, client) => sum + client.status().queued, 0);
    // A checkout that has been sent, and has not reached the payment provider, is at the limiter.
    const atLimiter = Math.max(0, this.#atCheckout - this.target.payments.inProgress(key));
    const queued = inClients + atLimiter;
    const latencies = this.#latencies.sort((a, b) => a - b);
    const medianMs = latencies[latencies.length >> 1];
    return { name, note, ...this.#counts, admitted: latencies.length, queued, medianMs };
  }

  #through(transport: typeof fetch): Send {
    return async (path, method = 'GET') => {
      this.#counts.wanted++;
      try {
        const response = await transport(this.target.origin + path, {
          method,
          headers: { 'X-API-Key': this.identity.key },
          redirect: 'error',
          signal: this.signal,
        });
        const body = await response.json();
        return response.ok ? body : undefined;
      } catch {
        // It has been counted as failed, or the run is over.
        return undefined;
      }
    };
  }

  /** Counts beneath the client, so that a 429 shows even if it is retried. */
  readonly #countedFetch: typeof fetch = async (url, init) => {
    const checkouts = Number(String(url).includes('/api/checkout'));
    const sentAt = performance.now();
    let response: Response | undefined;
    this.#atCheckout += checkouts;
    try {
      response = await fetch(url, init);
      return response;
    } finally {
      this.#atCheckout -= checkouts;
      if (response?.ok) this.#latencies.push(performance.now() - sentAt);
      else if (response?.status === 429) this.#counts.refused++;
      else this.#counts.failed++;
    }
  };
}
