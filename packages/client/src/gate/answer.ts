import type { Call } from '../call';
import { parseRateLimit } from '../headers/parse';
import type { Quota } from '../headers/types';
import { readDate } from '../headers/values';

/** What a response means for pacing and retrying. */
export interface Answer {
  status: number;
  quotas: Quota[];
  /** The server turned the call away for its rate. */
  refused: boolean;
  /**
   * The call may have had effect even so: the refusal is of the page that it redirected to, or is a
   * 503 whose only sign is an empty quota, which this very call may have emptied.
   */
  mayHaveRun: boolean;
  /** A bare 503 that the gate, hearing it, took for a refusal. */
  overloaded?: boolean;
  /** One of the quotas is too low for the call, which explains a refusal. */
  exhausted: boolean;
  /** How long the server asked us to stay away, or 0 if it did not say. */
  waitMs: number;
  /** The server's time, if a private cache could have kept this response. */
  cacheableDate?: number;
}

/** Interprets the response to a call. */
export function readAnswer(response: Response, { url, cost }: Call): Answer {
  // React Native's responses have no `redirected`, only the URL that they came from.
  const { status, headers, redirected = !!response.url && response.url !== url } = response;
  const { quotas, retryAfterMs } = parseRateLimit(headers);
  const spent = quotas.filter(({ remaining = Infinity, unit }) => remaining < (unit ? 1 : cost));
  const exhausted = spent.length > 0;
  // Some servers put `Retry-After: 0` on every response, so it is no sign of a refusal.
  const signalled = exhausted || !!retryAfterMs;
  const refused = status === 429 || ((status === 403 || status === 503) && signalled);
  const resetMs = refused ? Math.max(0, ...spent.map((quota) => quota.resetAfterMs ?? 0)) : 0;
  return {
    status,
    quotas,
    refused,
    mayHaveRun: redirected || (status === 503 && !retryAfterMs),
    exhausted,
    waitMs: refused || status >= 500 ? retryAfterMs || resetMs : 0,
    cacheableDate: /max-age=[1-9]/.test(headers.get('cache-control') ?? '')
      ? readDate(headers.get('date') ?? '')
      : undefined,
  };
}
