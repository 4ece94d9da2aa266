import type { Signal } from './abort';
import { check } from './options';
import type { CallOptions, FetchOptions } from './types';

/** What the gate and the retry loop need to know about a call. */
export interface Call {
  url: string;
  origin: string;
  bucket?: string;
  /** Origin, bucket and credential: calls with one key are taken to share a quota. */
  key: string;
  /** The path without its identifiers: `/orders/17` and `/orders/18` are one route. */
  route: string;
  cost: number;
  priority: number;
  /** Breaks ties of priority, and lets a retry keep its place. */
  order: number;
  signal: Signal;

  /** Whether the server may safely receive it twice. */
  idempotent: boolean;
}

const CREDENTIAL =
  /^(authorization|cookie|key)$|(api|subscription)[-_]?key|(auth|access|api|private)[-_]token/i;
const PRIORITIES: Record<string, number> = { high: 1, auto: 0, low: -1 };

/** The input as a Request, if it is one. Polyfills and other realms rule out `instanceof`. */
export function asRequest(input: object | string): Request | undefined {
  return ((input as Request).clone as unknown) ? (input as Request) : undefined;
}

/** Gathers the facts of a call from `fetch`'s two arguments. */
export function describeCall(
  input: RequestInfo | URL,
  init: Omit<RequestInit, 'priority'> & CallOptions,
  order: number,
  nameBucket: FetchOptions['bucket'],
): Call {
  const request = asRequest(input);
  const url = request?.url ?? `${input}`;
  const method = (init.method ?? request?.method ?? 'GET').toUpperCase();
  const headers = new Headers(init.headers ?? request?.headers);
  // React Native's URL class cannot take a URL apart.
  const [, absolute, path = '', query = ''] =
    /^((?:\w+:)?\/\/[^/?#]*)?([^?#]*)\??([^#]*)/.exec(url) ?? [];
  const origin = absolute?.toLowerCase() ?? globalThis.location?.origin ?? '';
  const bucket = nameBucket?.({ url, method, headers });

  const credentials = query.split('&').filter((pair) => CREDENTIAL.test(pair.replace(/=.*/, '')));
  headers.forEach((value, name) => {
    if (CREDENTIAL.test(name)) credentials.push(value);
  });
  const priority = PRIORITIES[init.priority ?? 'auto'] ?? (init.priority as number);
  const { cost = 1 } = init;
  check(Number.isFinite(cost) && cost >= 0, 'cost', cost, 'a finite number, 0 or more');
  check(Number.isFinite(priority), 'priority', priority, "a number, 'high' or 'low'");

  return {
    url,
    origin,
    bucket,
    key: [origin, bucket, ...credentials].join('\n'),
    route: path.replace(/[^/]+/g, (segment) => (/\d/.test(segment) ? '*' : segment)),
    cost,
    priority,
    order,
    signal: init.signal === undefined ? request?.signal : init.signal,
    idempotent:
      /^(GET|HEAD|OPTIONS|PUT|DELETE|QUERY)$/.test(method) || !!headers.get('idempotency-key'),
  };
}
