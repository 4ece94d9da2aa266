import type { Decision, Limit, LimitFigures } from '@rl/core';
import type { Exchange } from '../exchange';
import { reject } from '../input';

/** `'x-ratelimit'` is `X-RateLimit-*`, and `'ietf'` is `RateLimit` with `RateLimit-Policy`. */
export type HeaderFamily = 'x-ratelimit' | 'ietf';

/** Ends the name of a limiter whose quota belongs to all callers together. */
export const SHARED_SUFFIX = ' shared';

/** Writes the quota headers. `limits` covers every policy the request has met so far. */
export type HeaderWriter = (
  exchange: Exchange,
  decision: Decision,
  limits: readonly LimitFigures[],
  now: number,
) => void;

const NAMES: Record<HeaderFamily, string[]> = {
  'x-ratelimit': ['X-RateLimit-Limit', 'X-RateLimit-Remaining', 'X-RateLimit-Reset'],
  ietf: ['RateLimit-Policy', 'RateLimit'],
};
/** The names of all quota headers. */
export const QUOTA_HEADERS = Object.values(NAMES).flat();
/** Lists the response headers that a script on another origin may read. */
export const EXPOSE = 'Access-Control-Expose-Headers';
/** The largest integer that a structured field may hold. */
const LARGEST = 999_999_999_999_999;

/** Makes the writer for a choice of header families. */
export function headerWriter(choice: readonly HeaderFamily[] | boolean = true): HeaderWriter {
  const all = Object.keys(NAMES) as HeaderFamily[];
  const families = choice === true ? all : choice === false ? [] : [choice].flat();
  const names = families.flatMap((family) =>
    all.includes(family) ? NAMES[family] : reject('headers', family, "'x-ratelimit' or 'ietf'"),
  );
  const exposed = [...names, 'Retry-After', 'Date'].join(', ');
  const legacy = families.includes('x-ratelimit');
  const ietf = families.includes('ietf');

  return (exchange, decision, limits, now) => {
    const retryAfter = decision.allowed ? Infinity : retryAfterSeconds(decision);
    if (retryAfter !== Infinity) exchange.setResponseHeader('Retry-After', `${retryAfter}`);
    if (exchange.header('origin') !== undefined) {
      exchange.setResponseHeader(EXPOSE, mergeLists(exchange.getResponseHeader(EXPOSE), exposed));
    }
    if (limits.length === 0 || decision.reason === 'store-failure') return;
    if (legacy) writeLegacy(exchange, decision.allowed ? tightest(limits) : decision, now);
    if (ietf) writeIetf(exchange, limits, retryAfter);
  };
}

/** Whole seconds until a refused request may pass: at least 1, and `Infinity` for never. */
export function retryAfterSeconds(decision: Decision): number {
  return Math.max(1, Math.ceil(decision.retryAfterMs / 1000));
}

/** Joins two comma-separated lists of header names, leaving out repeats. */
export function mergeLists(first: string | null | undefined, second: string): string {
  if (!first) return second;
  const present = first.toLowerCase().split(/\s*,\s*/);
  const added = second.split(/\s*,\s*/).filter((name) => !present.includes(name.toLowerCase()));
  return [first, ...added].join(', ');
}

type Quota = Pick<LimitFigures, 'limit' | 'remaining' | 'resetAfterMs'>;

function writeLegacy(exchange: Exchange, quota: Quota, now: number): void {
  exchange.setResponseHeader('X-RateLimit-Limit', `${quota.limit}`);
  exchange.setResponseHeader('X-RateLimit-Remaining', `${quota.remaining}`);
  if (quota.resetAfterMs === Infinity) return;
  const reset = Math.ceil((now + quota.resetAfterMs) / 1000);
  exchange.setResponseHeader('X-RateLimit-Reset', `${reset}`);
}

/** The limit with the least left, among those that say most about the caller's own allowance. */
function tightest(limits: readonly LimitFigures[]): LimitFigures {
  return limits.reduce((best, next) => {
    const order =
      labelOf(next).rank - labelOf(best).rank ||
      next.remaining - best.remaining ||
      best.resetAfterMs - next.resetAfterMs;
    return order < 0 ? next : best;
  });
}

function writeIetf(exchange: Exchange, limits: readonly LimitFigures[], retryAfter: number): void {
  let policies = '';
  let states = '';
  for (let index = 0; index < limits.length; index++) {
    const figures = limits[index] as LimitFigures;
    let ordinal = 1;
    for (let before = 0; before < index; before++) {
      if (limits[before]?.name === figures.name) ordinal++;
    }
    const label = labelOf(figures);
    const item = label.items[ordinal] ?? addItem(label, figures.rule, ordinal);
    let state = item.state + Math.min(figures.remaining, LARGEST);
    const afterMs = figures.remaining > 0 ? figures.resetAfterMs : figures.nextAfterMs;
    const seconds = Math.min(Math.ceil(afterMs / 1000), retryAfter);
    if (seconds !== Infinity) state += `;t=${seconds}`;
    policies = index === 0 ? item.policy : `${policies}, ${item.policy}`;
    states = index === 0 ? state : `${states}, ${state}`;
  }
  exchange.setResponseHeader('RateLimit-Policy', policies);
  exchange.setResponseHeader('RateLimit', states);
}

/** The parts of a limit's header items that never change. */
interface Label {
  name: string;
  /** Lower comes first in `X-RateLimit-*`: the caller's own before shared, rates before slots. */
  rank: number;
  /** By position among the limits of one name, since each item needs a name of its own. */
  items: Item[];
}

interface Item {
  policy: string;
  state: string;
}

const labels = new WeakMap<Limit, Label>();

function labelOf({ rule, name }: LimitFigures): Label {
  let label = labels.get(rule);
  if (label?.name !== name) {
    const rank =
      (name.endsWith(SHARED_SUFFIX) ? 2 : 0) + (rule.algorithm === 'concurrency' ? 1 : 0);
    label = { name, rank, items: [] };
    labels.set(rule, label);
  }
  return label;
}

function addItem(label: Label, rule: Limit, ordinal: number): Item {
  const name = quoted(ordinal === 1 ? label.name : `${label.name}-${ordinal}`);
  let policy = `${name};q=${Math.min(rule.limit, LARGEST)}`;
  if (rule.algorithm === 'concurrency') policy += ';qu="concurrent-requests"';
  // The draft has only whole seconds, and a rounded window would misstate the rate.
  else if (rule.per % 1000 === 0) policy += `;w=${rule.per / 1000}`;
  const item = { policy, state: `${name};r=` };
  label.items[ordinal] = item;
  return item;
}

/** A structured-field string, which holds only printable ASCII. */
function quoted(text: string): string {
  const printable = text.replace(
    /[^ -~]/g,
    (unit) => `%${unit.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
  return JSON.stringify(printable);
}
