import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';

/** `Transfer-Encoding` is not here: Node reads it to frame the body again for the next hop. */
const HOP_BY_HOP = [
  'connection',
  'keep-alive',
  'proxy-authenticate',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'trailer',
  'upgrade',
];
/** `Connection` may not remove these, or a caller could unframe a body or hide an address. */
const ESSENTIAL = /^(host|content-length|transfer-encoding|forwarded|x-forwarded-.+|x-real-ip)$/;

/** Removes the headers that concern only the connection that they came on. */
export function dropHopByHop(headers: IncomingHttpHeaders): void {
  const { connection } = headers;
  if (connection !== undefined && connection !== 'keep-alive') {
    for (const name of namesIn(connection)) if (!ESSENTIAL.test(name)) delete headers[name];
  }
  for (const name of HOP_BY_HOP) if (headers[name] !== undefined) delete headers[name];
}

/**
 * Node decodes a `Content-Disposition` that follows `Content-Length` as UTF-8, and writes the low
 * byte of each character unchecked. That garbles a file name, and turns some letters into CR and LF.
 */
export function putLengthLast(headers: IncomingHttpHeaders): void {
  const length = headers['content-length'];
  if (length === undefined || headers['content-disposition'] === undefined) return;
  delete headers['content-length'];
  headers['content-length'] = length;
}

/** Whether a request says that a body follows. */
export function hasBody({ headers }: IncomingMessage): boolean {
  return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0;
}

/** Tells the upstream where a request came from. The limiter must have read the address first. */
export function addForwarded({ headers, socket }: IncomingMessage): void {
  const chain = headers['x-forwarded-for'];
  const peer = socket.remoteAddress?.replace(/^::ffff:(?=\d+\.)/, '') ?? 'unknown';
  headers['x-forwarded-for'] = chain ? `${chain}, ${peer}` : peer;
  headers['x-forwarded-proto'] ??= 'http';
  if (headers.host) headers['x-forwarded-host'] ??= headers.host;
}

const ONE_QUOTA = ['x-ratelimit-limit', 'x-ratelimit-remaining', 'x-ratelimit-reset'];
const QUOTA_LISTS = ['ratelimit', 'ratelimit-policy'];
const EXPOSE = 'access-control-expose-headers';
/** Older drafts wrote `limit=10, remaining=5` or `10;w=1`, which cannot join a list of names. */
const NAMED_ITEM = /^("|[a-z*][^=;,]*(;|,|$))/i;

/** Adds an upstream's headers to those that the limiter has set, so that both quotas show. */
export function mergeHeaders(response: ServerResponse, theirs: IncomingHttpHeaders): void {
  if (ONE_QUOTA.some((name) => name in theirs) && response.hasHeader('x-ratelimit-limit')) {
    // These describe one quota only, so they tell of the one with less left.
    const left = Number(theirs['x-ratelimit-remaining']);
    const isTighter = left <= Number(response.getHeader('x-ratelimit-remaining'));
    for (const name of ONE_QUOTA) {
      if (isTighter) response.removeHeader(name);
      else delete theirs[name];
    }
  }
  for (const name in theirs) {
    const value = theirs[name] as string;
    const ours = name === EXPOSE || QUOTA_LISTS.includes(name) ? response.getHeader(name) : '';
    if (!ours) response.setHeader(name, value);
    else if (name === EXPOSE) response.setHeader(name, unionOf(value, String(ours)));
    else if (NAMED_ITEM.test(value)) response.setHeader(name, `${ours}, ${value}`);
  }
}

function namesIn(list: string): string[] {
  return list.split(',').map((name) => name.trim().toLowerCase());
}

function unionOf(first: string, second: string): string {
  const present = namesIn(first);
  const added = second.split(', ').filter((name) => !present.includes(name.toLowerCase()));
  return [first, ...added].filter(Boolean).join(', ');
}
