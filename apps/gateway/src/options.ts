import { checkOptions, type Duration, InputError, parseDuration } from '@rl/core';
import type { RulesDefinition } from '@rl/http/rules';
import { type Logger, pino } from 'pino';
import { hideSecrets } from './secrets';

/** The options of `startGateway`. They are those of the command line. */
export interface GatewayOptions {
  /** A rules file, which is reloaded when it changes, or the same rules as an object. */
  rules: string | RulesDefinition;
  /** Where admitted requests go: `'http://host:port'`, or `'/prefix=http://host:port'`. */
  upstream: string | readonly string[];
  /** The default is 8080, and 0 is any free port. */
  port?: number;
  /** The default is `0.0.0.0`. */
  host?: string;
  /** The port for `/health` and `/metrics`. The default is any free one. */
  adminPort?: number;
  /** The default is `127.0.0.1`. */
  adminHost?: string;
  /** The URL of the Redis that holds the counts. Without it they are in this process's memory. */
  redis?: string;
  /** How long Redis may stay silent before it counts as failing. The default is the store's. */
  redisDeadline?: Duration;
  /** Takes the place of the rules' `trustProxy`. */
  trustProxy?: number | string;
  /** The origins whose pages may read the gateway's own answers. The default is all. */
  corsOrigin?: string | readonly string[];
  /** How long an upstream may stay silent before its response starts. The default is 60 s. */
  upstreamTimeout?: Duration;
  /** How long `close` waits for open requests. The default is 20 s. */
  drainTimeout?: Duration;
  /** The default writes JSON lines to standard output. */
  logger?: Logger;
}

/** What an option is when it is left out. */
export const DEFAULTS = {
  port: 8080,
  host: '0.0.0.0',
  adminPort: 0,
  adminHost: '127.0.0.1',
  upstreamTimeout: '60s',
  drainTimeout: '20s',
};

const OTHERS = [
  'rules',
  'upstream',
  'redis',
  'redisDeadline',
  'trustProxy',
  'corsOrigin',
  'logger',
];

/** The options once they are checked and the defaults are filled in. */
export interface Settings extends Pick<GatewayOptions, 'rules' | 'redis' | 'trustProxy'> {
  upstreams: string[];
  listen: Address;
  admin: Address;
  corsOrigins: string[];
  redisDeadlineMs: number | undefined;
  upstreamTimeoutMs: number;
  drainTimeoutMs: number;
  logger: Logger;
}

/** Where a server listens. */
export interface Address {
  host: string;
  port: number;
}

/** Checks the options, and throws an `InputError` that names the one at fault. */
export function settingsOf(options: GatewayOptions): Settings {
  checkOptions('startGateway()', options, [...Object.keys(DEFAULTS), ...OTHERS]);
  const { rules, redis, redisDeadline, trustProxy } = options;
  const { port = DEFAULTS.port, adminPort = DEFAULTS.adminPort } = options;
  const { upstreamTimeout = DEFAULTS.upstreamTimeout, drainTimeout = DEFAULTS.drainTimeout } =
    options;
  return {
    rules,
    redis,
    trustProxy,
    upstreams: listOf(options.upstream),
    // Node would take an empty host, as from an unset variable, for every address.
    listen: { host: options.host || DEFAULTS.host, port: parsePort(port, 'port') },
    admin: {
      host: options.adminHost || DEFAULTS.adminHost,
      port: parsePort(adminPort, 'adminPort'),
    },
    corsOrigins: listOf(options.corsOrigin).map(
      (text) => parseOrigin(text, 'A CORS origin').origin,
    ),
    redisDeadlineMs:
      redisDeadline === undefined ? undefined : parseTimeout(redisDeadline, 'redisDeadline'),
    upstreamTimeoutMs: parseTimeout(upstreamTimeout, 'upstreamTimeout'),
    drainTimeoutMs: parseTimeout(drainTimeout, 'drainTimeout'),
    logger: options.logger ?? createLogger('info'),
  };
}

/** A logger of JSON lines, with the level by name and the time in ISO 8601. */
export function createLogger(level: string): Logger {
  return pino({
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
  });
}

/** The error for a value that is not what was expected. It leaves out any password. */
export function invalid(what: string, expected: string, value: unknown): InputError {
  return new InputError(`${what} must be ${expected}, but got "${hideSecrets(String(value))}"`);
}

/** Reads a port, given as a number or as text. */
export function parsePort(value: number | string, what: string): number {
  if (/^\d+$/.test(String(value)) && Number(value) <= 65_535) return Number(value);
  throw invalid(what, 'a whole number from 0 to 65535', value);
}

/** Node's timers overflow at 24.8 days, and then fire at once. */
const LONGEST_TIMEOUT_MS = 24 * 86_400_000;

/** Reads a duration that a timer will wait for, as milliseconds. */
export function parseTimeout(value: Duration, what: string): number {
  const ms = parseDuration(value, what, 1);
  if (ms > LONGEST_TIMEOUT_MS) throw invalid(what, 'at most 24d', value);
  return ms;
}

/** Reads a URL that has only a scheme, a host and perhaps a port. */
export function parseOrigin(text: string, what: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw invalid(what, 'http://host:port or https://host:port, with no path or password', text);
}

/** An environment variable has one value, so commas and spaces separate entries too. */
function listOf(value: string | readonly string[] = []): string[] {
  return [value]
    .flat()
    .flatMap((entry) => String(entry).split(/[\s,]+/))
    .filter(Boolean);
}
