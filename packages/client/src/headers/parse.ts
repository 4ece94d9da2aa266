import { readFamilies } from './families';
import { readNamedQuotas } from './ietf';
import type { Quota, RateLimitInfo } from './types';
import { readDate, readNumber, readTimeLeft, toMs } from './values';

/** Real headers are far shorter. The bound keeps a hostile one from costing time. */
const MAX_HEADER_LENGTH = 4096;

/**
 * Reads the quotas and the retry time from a response's headers, in any common dialect.
 * Absolute times are measured against the response's `Date`. Malformed values are left out, and a
 * response that came from a shared cache says nothing.
 */
export function parseRateLimit(headers: HeadersInit): RateLimitInfo {
  const fields = new Map<string, string>();
  ((headers as Headers).has ? (headers as Headers) : new Headers(headers)).forEach(
    (value, name) => {
      if (value.length <= MAX_HEADER_LENGTH) fields.set(name.toLowerCase(), value.trim());
    },
  );
  if (readNumber(fields.get('age'))) return { quotas: [] };

  const now = readDate(fields.get('date')) ?? Date.now();
  const quotas: Quota[] = [];
  for (const found of [...readNamedQuotas(fields, now), ...readFamilies(fields, now)]) {
    if ((found.limit ?? found.remaining) === undefined) continue;
    const quota = withoutGaps(found);
    const twin = quotas.find((other) => isSameQuota(other, quota));
    // The earlier family wins: the IETF fields give a delta, where the others may give an epoch.
    if (!twin) quotas.push(quota);
    else {
      Object.assign(twin, { ...quota, ...twin });
      if (quota.limit && quota.limit !== twin.limit) twin.burst = quota.limit;
    }
  }
  quotas.sort((a, b) => Number(!!a.unit) - Number(!!b.unit));
  return withoutGaps({ quotas, retryAfterMs: readRetryAfter(fields, now) });
}

/** An unnamed family usually repeats whichever named quota is closest to running out. */
function isSameQuota(a: Quota, b: Quota): boolean {
  const agree = (figure: keyof Quota): boolean =>
    (a[figure] ?? b[figure]) === (b[figure] ?? a[figure]);
  // Of one token bucket, the IETF policy gives the rate and `X-RateLimit-Limit` the burst.
  const sameLimit = agree('limit') || (!!a.name && a.remaining === b.remaining);
  return !(a.name && b.name) && sameLimit && agree('remaining') && agree('windowMs');
}

function readRetryAfter(fields: Map<string, string>, now: number): number | undefined {
  let longest: number | undefined;
  for (const [name, value] of fields) {
    if (!name.includes('retry-after')) continue;
    const inMs = name.endsWith('-ms');
    const wait = toMs(readNumber(value), inMs ? 1 : 1e3) ?? readTimeLeft(value, now);
    if (wait === undefined) continue;
    // Milliseconds are the same wait, unrounded.
    if (inMs) return wait;
    longest = Math.max(longest ?? 0, wait);
  }
  return longest;
}

function withoutGaps<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter((entry) => entry[1] !== undefined)) as T;
}
