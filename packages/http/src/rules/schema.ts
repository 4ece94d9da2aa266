import { METHODS } from 'node:http';
import { type InputError, parseDuration, parseLimit } from '@rl/core';
import * as z from 'zod';
import { HEADER_NAME } from '../input';
import { ip } from '../keys/ip';
import { parsePattern } from './paths';
import { fold, masked, unknown } from './problems';

// The schemas describe a clean file. Each first tidies the other ways in which people write one.

/** The schemas of a mapping's fields. */
export type Shape = Record<string, z.ZodType>;

/** Whether a value is a mapping of names to values. */
export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Respells a mapping's field names as its shape has them. */
export function respell(shape: Shape, value: unknown): unknown {
  if (!isMapping(value)) return value;
  const tidy: Record<string, unknown> = Object.create(null);
  for (const [name, field] of Object.entries(value)) {
    const proper = Object.hasOwn(shape, name) ? name : spelling(Object.keys(shape), name);
    tidy[proper in tidy || Object.hasOwn(value, proper) ? name : proper] = field;
  }
  return tidy;
}

/** What to say of a field that a shape does not have. */
export function unknownField(shape: Shape, name: string): string {
  const names = Object.keys(shape);
  const proper = spelling(names, name);
  return proper === name ? unknown('field', name, names) : `"${proper}" is given twice. Remove one`;
}

function spelling(names: readonly string[], name: string): string {
  return names.find((candidate) => fold(candidate) === fold(name)) ?? name;
}

/** The message for a value that is not what a field takes. */
export function expected(what: string, value: unknown): string {
  if (value === undefined || value === null) return `needs a value: ${what}`;
  if (typeof value === 'object') {
    return `must be ${what}, but is a ${Array.isArray(value) ? 'list' : 'mapping'}`;
  }
  const text = String(value);
  return `must be ${what}, but is ${text.length <= 12 ? JSON.stringify(value) : masked(text)}`;
}

const expecting = (what: string): { error: (issue: { input?: unknown }) => string } => ({
  error: ({ input }) => expected(what, input),
});

const ifText =
  (tidy: (text: string) => unknown) =>
  (value: unknown): unknown =>
    typeof value === 'string' ? tidy(value.trim()) : value;

function mapping<S extends Shape>(shape: S, example: string): z.ZodType<z.output<z.ZodObject<S>>> {
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((name) => unknownField(shape, name)).join('; ')
      : expected(`written like ${example}`, issue.input);
  return z.preprocess((value) => respell(shape, value), z.strictObject(shape, { error }));
}

function choice<const T extends string>(
  what: string,
  values: readonly T[],
  hint?: string,
): z.ZodType<T> {
  const error = ({ input }: { input?: unknown }): string =>
    hint === undefined && typeof input === 'string'
      ? unknown(what, input, values)
      : expected(hint ?? `one of ${values.join(', ')}`, input);
  return z.preprocess(
    ifText((text) => spelling(values, text)),
    z.enum(values, { error }),
  );
}

const MOST_IN_LIST = 32;

function oneOrMore<T>(item: z.ZodType<T>, least: number): z.ZodType<T[]> {
  const tidy = (value: unknown): unknown[] =>
    Array.isArray(value) ? value.slice(0, MOST_IN_LIST + 1) : [value];
  const error = `must list from ${least} to ${MOST_IN_LIST}`;
  const list = z.array(item).min(least, error).max(MOST_IN_LIST, error);
  return z.preprocess(tidy, list.meta({ orOne: true }));
}

/** Runs one of the checks that code gets too, and turns its error into an issue. */
function checkedBy<T>(check: (value: T) => unknown): (value: T, context: z.RefinementCtx) => void {
  return (value, context) => {
    try {
      check(value);
    } catch (error) {
      const { message, field } = error as InputError;
      context.addIssue({
        code: 'custom',
        // The path already names the field. YAML joins a stray line, which may be a key, to a value.
        message: message.replace(`${field} must`, 'must').replace(/(but got "\S* ).{14,}/s, '$1…"'),
        path: field && isMapping(value) ? [field] : [],
        continue: false,
      });
    }
  };
}

// "1.000" and "1,000" mean different numbers in different countries, so neither is read.
const toNumber = (text: string): unknown =>
  /^\+?\d+(_\d+)*(\.00?)?$/.test(text) ? Number(text.replaceAll('_', '')) : text;

const wholeNumber = expecting('a whole number in plain digits, 0 or more');
const count = z.preprocess(ifText(toNumber), z.int(wholeNumber).min(0, wholeNumber).max(1e15));

const flag = z.preprocess(
  ifText(
    (text) => /^(true|yes|on)$/i.test(text) || (/^(false|no|off)$/i.test(text) ? false : text),
  ),
  z.boolean(expecting('true or false')),
);

/** A bare 60, 3600 or 2592000 (30 days) in a file is more likely seconds than milliseconds. */
function isMilliseconds(text: string): boolean {
  const amount = Number(text);
  return /^(0|\d+000)$/.test(text) && (amount % 86_400 !== 0 || amount % 60_000 === 0);
}

const duration = z.preprocess(
  ifText((text) => (isMilliseconds(text) ? Number(text) : text)),
  z.union([z.string(), z.number()], expecting('a duration such as 30s')).superRefine(
    checkedBy((value) => {
      if (typeof value === 'string' && /^\d+$/.test(value)) {
        throw new Error(`${value} needs a unit. Write ${value}s or ${value}ms`);
      }
      parseDuration(value);
    }),
  ),
);

const lowerCase = ifText((text) => text.toLowerCase());
const simpleName = expecting('up to 64 letters, digits, dots, dashes and underscores');
const name = z.preprocess(lowerCase, z.string(simpleName).regex(/^[\w.-]{1,64}$/, simpleName));
const planName = z.preprocess(lowerCase, z.string(expecting('the name of a plan')));

const limit = mapping(
  {
    algorithm: choice('algorithm', [
      'token-bucket',
      'fixed-window',
      'sliding-window',
      'sliding-counter',
      'concurrency',
    ]),
    limit: count.describe('How many a period allows, or how many may run at once.'),
    per: duration.optional().describe('The period, such as 1s, 1m or 30d.'),
    burst: count.optional().describe('token-bucket: how many may be taken at once.'),
    refill: choice('refill', ['continuous', 'stepped']).optional().describe('token-bucket only.'),
    align: choice('align', ['first-request', 'clock']).optional().describe('fixed-window only.'),
    lease: duration.optional().describe('concurrency: how long a slot outlives a dead process.'),
  },
  '{ algorithm: sliding-window, limit: 100, per: 1m }',
).superRefine(checkedBy(parseLimit));

const limits = oneOrMore(limit, 0);

const queue = mapping(
  {
    size: count.optional().describe('How many may wait for one quota. Default: 100.'),
    order: choice('order', ['oldest-first', 'newest-first']).optional(),
    maxWait: duration.optional().describe('Default: 10s.'),
  },
  '{ size: 10, maxWait: 5s }',
);

const headerName = expecting('the name of a header, such as X-API-Key');
const key = z.preprocess(
  ifText((text) => (fold(text) === 'ip' ? {} : text)),
  mapping(
    { header: z.string(headerName).trim().regex(HEADER_NAME, headerName).optional() },
    'ip or { header: X-API-Key }',
  ).meta({ orIp: true }),
);

const trustProxy = z.preprocess(
  ifText(toNumber),
  z
    .union([z.int(), z.string(), z.array(z.string())], expecting('a number or a list of addresses'))
    .superRefine(checkedBy((value) => ip({ trustProxy: value }))),
);

const path = z
  .string(expecting('a path such as /items/:id'))
  .trim()
  .refine((text) => parsePattern(text) !== undefined, {
    error: ({ input }) =>
      `cannot read ${JSON.stringify(String(input).replace(/([?\s]).+/s, '$1…'))}. Start with /, leave ` +
      'out any query, and make each :name or * a whole segment, as in /items/:id or /admin/*',
  });

const handling = {
  queue: queue.optional().describe('Makes a request wait for room instead of being refused.'),
  onStoreFailure: choice('failure mode', ['local', 'allow', 'deny'])
    .optional()
    .describe('What to do while the store fails. Default: local.'),
  shadow: flag.optional().describe('Counts and reports, but refuses nothing.'),
};

/** The fields of a plan. */
export const PLAN = { limits: limits.describe('An empty list is no limit.'), ...handling };

/** The fields of a client that is more than a plan's name. */
export const CLIENT = {
  plan: planName.optional(),
  limits: limits.optional().describe("Replaces the plan's limits."),
  ...handling,
};

/** The fields of a route. */
export const ROUTE = {
  name: name.optional().describe('Names its quota. Default: its method and path.'),
  method: z
    .preprocess(
      ifText((text) => text.split(/[\s,|]+/)),
      oneOrMore(
        choice('method', METHODS, 'a method such as GET, or left out for all').meta({
          anyText: true,
        }),
        1,
      ),
    )
    .optional()
    .describe('Default: every method. GET covers HEAD.'),
  path: oneOrMore(path, 1).describe('Such as /items/:id, or /admin/* for /admin and all under it.'),
  cost: count.optional().describe("What a request takes from its caller's plan. Default: 1."),
  limits: limits.optional().describe("Limits on each caller's requests to this route."),
  sharedLimits: limits.optional().describe("Limits on all callers' requests together."),
  key: key.optional().describe("Counts limits by something other than the caller's key."),
  exempt: flag.optional().describe('Frees the route from the plan and from wider routes.'),
  ...handling,
};

/** The top-level fields. Plans, clients and routes are checked one by one, by their own shapes. */
export const TOP = {
  $schema: z.string().optional(),
  name: name.optional().describe('Rules with one name on one store share their counts.'),
  key: key.optional().describe("Where a caller's key is. Default: ip."),
  trustProxy: trustProxy.optional().describe('The number of proxies in front, or their addresses.'),
  ipv6Prefix: count
    .superRefine(checkedBy((ipv6Prefix) => ip({ ipv6Prefix })))
    .optional()
    .describe('IPv6 callers who share this many leading bits share a quota. Default: 56.'),
  limits: limits.optional().describe('The limits of the default plan.'),
  ...handling,
  defaultPlan: planName.optional().describe('The plan of a key that has no other.'),
  anonymousPlan: planName.optional().describe('The plan of callers counted by address.'),
  unknownKeys: choice('choice', ['anonymous', 'default-plan'])
    .optional()
    .describe('What a key that is not among the clients gets. Default: anonymous.'),
  plans: z.unknown().optional(),
  clients: z.unknown().optional(),
  routes: z.unknown().optional(),
};
