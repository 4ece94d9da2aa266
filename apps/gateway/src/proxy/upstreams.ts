import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import { isIP, type Socket } from 'node:net';
import { unescape as unescapeText } from 'node:querystring';
import { InputError } from '@rl/core';
import { invalid, parseOrigin } from '../options';
import type { Problem } from './answer';
import { hearEarlyAnswers } from './early-answers';

/** A service behind the gateway. */
export interface Upstream {
  origin: string;
  /** In lower case, with a slash at each end. */
  prefix: string;
  /** What the proxy library needs to reach it. */
  route: { target: { protocol: string; hostname: string; port: string }; agent: HttpAgent };
}

const NOT_A_PATH = { status: 400, detail: 'The request target is not a path.' };
const AMBIGUOUS = { status: 400, detail: 'This path could be read as that of another service.' };
const NO_SERVICE = { status: 404, detail: 'No service has this path.' };

/** Under the 5 s after which many servers close an idle connection, so that we close it first. */
const IDLE_MS = 4000;

/** The upstreams, and which of them a path belongs to. */
export class Upstreams {
  /** The longest prefix comes first. */
  private readonly all: Upstream[];

  /** Each entry is a URL, or `/prefix=URL`. */
  constructor(entries: readonly string[]) {
    if (entries.length === 0) throw new InputError('An upstream is needed, such as http://host:80');
    this.all = entries.map(parseUpstream).sort((a, b) => b.prefix.length - a.prefix.length);
    const prefixes = this.all.map(({ prefix }) => prefix);
    const repeated = prefixes.find((prefix, index) => prefixes.indexOf(prefix) !== index);
    if (repeated) {
      throw new InputError(`Two upstreams serve ${repeated}. Give each its own, as in /orders=URL`);
    }
  }

  /** The upstream for a request's target, or why there is none. */
  find(target: string): Upstream | Problem {
    // The rules stop reading at a `#`, and an upstream might not.
    if (target[0] !== '/' || target.includes('#')) return NOT_A_PATH;
    const [first] = this.all;
    if (first?.prefix === '/') return first;

    // The path goes on as it came, so every way of reading it has to stay under one prefix.
    const [path = ''] = target.split('?', 1);
    const decoded = unescapeText(path).replaceAll('\\', '/');
    const loosest = decoded.replace(/;[^/]*/g, '');
    if (/^\/\/|\/\.\.?(\/|$)/.test(loosest)) return AMBIGUOUS;
    const upstream = this.match(loosest.replace(/\/{2,}/g, '/'));
    if (upstream !== this.match(path)) return AMBIGUOUS;
    return upstream ?? NO_SERVICE;
  }

  /** Every connection to them, busy or idle. */
  get sockets(): Socket[] {
    return this.all
      .flatMap(({ route: { agent } }) => [agent.sockets, agent.freeSockets])
      .flatMap((pools) => Object.values(pools).flatMap((pool = []) => pool));
  }

  private match(path: string): Upstream | undefined {
    const folder = `${path.toLowerCase()}/`;
    return this.all.find(({ prefix }) => folder.startsWith(prefix));
  }
}

function parseUpstream(entry: string): Upstream {
  const [, prefix = '', address = entry] = /^(\/[^=]*)=(.*)$/.exec(entry) ?? [];
  const plain = prefix.replace(/\/\*?$/, '');
  if (!/^(\/(?!\.\.?(\/|$))[\w.~-]+)*$/.test(plain)) {
    throw invalid("An upstream's prefix", 'a plain path such as /orders', prefix);
  }
  const { origin, protocol, hostname: host, port } = parseOrigin(address, 'An upstream');
  const hostname = host.replace(/^\[|\]$/g, '');
  const pool = { keepAlive: true, timeout: IDLE_MS, maxFreeSockets: 1024 };
  // Left alone, Node would check the certificate against the caller's Host header.
  const servername = isIP(hostname) ? '' : hostname;
  const agent =
    protocol === 'https:' ? new HttpsAgent({ ...pool, servername }) : new HttpAgent(pool);
  hearEarlyAnswers(agent);
  const route = { target: { protocol, hostname, port }, agent };
  return { origin, prefix: `${plain.toLowerCase()}/`, route };
}
