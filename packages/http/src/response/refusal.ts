import { checkOptions, type Decision } from '@rl/core';
import type { Refusal } from '../exchange';
import { reject } from '../input';
import { retryAfterSeconds } from './headers';

const TITLES = {
  429: 'Too Many Requests',
  499: 'Client Closed Request',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

/** A problem response, as RFC 9457 describes. */
export function problem(status: keyof typeof TITLES, details: object = {}): Refusal {
  return {
    status,
    headers: { 'Content-Type': 'application/problem+json' },
    body: { type: 'about:blank', title: TITLES[status], status, ...details },
  };
}

const CAUSES = {
  limit: 'The rate limit is used up.',
  blocked: 'This caller is blocked.',
  queue: 'Too many requests are waiting.',
  'store-failure': 'The rate limit cannot be checked.',
};

/** The response to a refused request. */
export function refusalFor(decision: Decision): Refusal {
  const { reason = 'limit' } = decision;
  const status = reason === 'store-failure' ? 503 : 429;
  const retryAfter = retryAfterSeconds(decision);
  if (retryAfter === Infinity) {
    return problem(status, { detail: 'This request costs more than the limit ever allows.' });
  }
  return problem(status, { detail: `${CAUSES[reason]} Try again in ${retryAfter} s.`, retryAfter });
}

/** Lays a user's changes over the standard refusal. */
export function customised(standard: Refusal, changes: Partial<Refusal> | undefined): Refusal {
  if (changes === undefined) return standard;
  checkOptions('a refusal', changes, ['status', 'headers', 'body']);
  const { status = standard.status, body } = changes;
  if (!Number.isInteger(status) || status < 200 || status > 599) {
    reject('status', status, 'a whole number from 200 to 599');
  }
  const ownType = typeof body === 'string' ? 'text/plain; charset=utf-8' : 'application/json';
  // Headers checks each name and value, so that a bad one fails here and not in mid-response.
  const headers = new Headers(body === undefined ? standard.headers : { 'Content-Type': ownType });
  for (const [name, value] of Object.entries(changes.headers ?? {})) headers.set(name, value);
  return {
    status,
    headers: Object.fromEntries(headers),
    body: body ?? { ...(standard.body as object), status },
  };
}

/** A refusal's body as it goes on the wire. */
export function bodyText({ body }: Refusal): string {
  return typeof body === 'string' ? body : JSON.stringify(body);
}
