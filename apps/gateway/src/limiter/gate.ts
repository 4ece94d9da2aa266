import type { IncomingMessage } from 'node:http';
import { createLimiter, memoryStore, tokenBucket } from '@rl/core';
import { rateLimit, rateLimitUpgrade } from '@rl/http/node';
import type { Rules } from '@rl/http/rules';
import type { Gate } from '../proxy/proxy-server';

/** Far above what the browsers at one address send, and far below what would hurt a service. */
const FREE_PREFLIGHTS = tokenBucket({ limit: 600, per: '1m' });

/** Puts each kind of request to the rules. */
export function createGate(rules: Rules<IncomingMessage>): Gate {
  const limit = rateLimit(rules);
  const preflights = createLimiter({
    limits: FREE_PREFLIGHTS,
    store: memoryStore({ maxBytes: 16_000_000 }),
  });

  async function isFree({ method, url = '/', headers, socket }: IncomingMessage): Promise<boolean> {
    // The rules know which proxies to trust, so they say whose request this is.
    const { quotas } = await rules.explain({
      method,
      path: url,
      address: socket.remoteAddress,
      headers: { 'x-forwarded-for': String(headers['x-forwarded-for'] ?? '') },
    });
    const keys = new Set(quotas.map(({ key }) => key));
    return keys.size === 0 || preflights.takeSync([...keys].join()).allowed;
  }

  return {
    request: limit,
    upgrade: rateLimitUpgrade(rules),
    // Anyone can dress a request as a preflight. Past the allowance it is charged like any other.
    async preflight(request, response, next) {
      if (await isFree(request).catch(() => false)) next();
      else await limit(request, response, next);
    },
  };
}
