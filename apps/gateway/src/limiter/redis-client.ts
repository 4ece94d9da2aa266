import { unescape as unescapeText } from 'node:querystring';
import { InputError } from '@rl/core';
import type { RedisClient } from '@rl/redis';
import { Cluster, Redis } from 'ioredis';

/** A URL parser cannot read this whole, since it may list several hosts. */
const FORM =
  /^redis(s?)(?:\+(sentinel|cluster))?:\/\/(?:([^:/]*)(?::(.*))?@)?([^/?#@]+)([^?#@]*)$/i;

const PATHS = { single: /^\/?()(\d*)$/, sentinel: /^\/([^/]+)\/?(\d*)$/, cluster: /^\/?$/ };

/** ioredis would back off to several seconds, which would all be spent degraded. */
const retryStrategy = (attempt: number): number => Math.min(attempt * 100, 500);

/** The client for one server, Sentinel or a Cluster, not yet connected. */
export function redisClient(url: string): RedisClient {
  const [, secure, mode = 'single', user, secret, hosts = '', path = ''] =
    FORM.exec(url.trim()) ?? badUrl();
  const topology = mode.toLowerCase() as keyof typeof PATHS;
  const [, name, db] = PATHS[topology].exec(path) ?? badUrl();
  const nodes = hosts
    .split(',')
    .map((text) => nodeOf(text, topology === 'sentinel' ? 26379 : 6379));
  const server = {
    username: user ? unescapeText(user) : undefined,
    password: secret ? unescapeText(secret) : undefined,
    tls: secure ? {} : undefined,
    connectTimeout: 5000,
    disconnectTimeout: 100,
  };
  if (topology === 'cluster') {
    return new Cluster(nodes, {
      lazyConnect: true,
      clusterRetryStrategy: retryStrategy,
      redisOptions: server,
      // A certificate names the host, so it must not be replaced by its address.
      ...(secure && { dnsLookup: (host, done) => done(null, host) }),
    });
  }
  const options = { ...server, db: Number(db), lazyConnect: true, retryStrategy };
  if (topology === 'sentinel') {
    return new Redis({
      ...options,
      name,
      sentinels: nodes,
      sentinelRetryStrategy: retryStrategy,
      failoverDetector: true,
      ...(secure && { enableTLSForSentinelMode: true, sentinelTLS: {} }),
    });
  }
  if (nodes.length > 1) badUrl();
  return new Redis({
    ...options,
    ...nodes[0],
    // After a failover behind a DNS name, the old connection leads to a replica.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
  });
}

function nodeOf(text: string, defaultPort: number): { host: string; port: number } {
  const { hostname, port } = URL.parse(`redis://${text}`) ?? badUrl();
  if (!hostname) badUrl();
  return { host: hostname.replace(/^\[|\]$/g, ''), port: port ? Number(port) : defaultPort };
}

function badUrl(): never {
  // In a URL that cannot be read, the password could be anywhere, so none of it is shown.
  throw new InputError(
    'The Redis URL must be redis://[user:password@]host[:port][/db], ' +
      'redis+sentinel://host:port,host:port/master or redis+cluster://host:port,host:port, ' +
      'with rediss for TLS and no query',
  );
}
