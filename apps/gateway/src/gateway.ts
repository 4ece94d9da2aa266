import type { IncomingMessage } from 'node:http';
import { loadRules } from '@rl/http/rules';
import { createAdminServer } from './admin/admin-server';
import { Monitor } from './admin/monitor';
import { createGate } from './limiter/gate';
import { openRedis } from './limiter/redis';
import { listen } from './listen';
import { type GatewayOptions, settingsOf } from './options';
import { corsHeaders } from './proxy/answer';
import { ProxyServer } from './proxy/proxy-server';

/** A running gateway. */
export interface Gateway {
  /** Where it takes requests. */
  url: string;
  /** Where it serves `/health` and `/metrics`. */
  adminUrl: string;
  /** Stops listening, waits up to `drainTimeout` for open requests, and ends the rest. */
  close(): Promise<void>;
}

/** Long enough that a healthy Redis decides the first requests, and a dead one holds up little. */
const REDIS_WAIT_MS = 2000;

/**
 * Starts a proxy that passes on only the requests that the rules admit. Rejects on a bad option,
 * bad rules or a busy port, but not because Redis is down.
 */
export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const settings = settingsOf(options);
  const { logger, corsOrigins } = settings;
  const monitor = new Monitor(logger);
  // An empty URL is refused: counting apart by accident would multiply every limit.
  const redis =
    settings.redis === undefined ? undefined : openRedis(settings.redis, settings.redisDeadlineMs);
  const admin = createAdminServer(monitor);
  let proxy: ProxyServer | undefined;
  let stopWatching: (() => void) | undefined;

  async function stop(): Promise<void> {
    stopWatching?.();
    await redis?.close();
    admin.close();
    admin.closeAllConnections();
  }

  async function drain(): Promise<void> {
    monitor.draining = true;
    logger.info('Draining');
    const cut = await proxy?.drain(settings.drainTimeoutMs);
    await stop();
    logger.info({ connectionsCut: cut }, 'Stopped');
  }

  try {
    const rules = await loadRules<IncomingMessage>(settings.rules, {
      store: redis?.store,
      watch: typeof settings.rules === 'string',
      trustProxy: settings.trustProxy,
      refusal: (request) => {
        const headers = corsHeaders(request, corsOrigins);
        return headers && { headers };
      },
      onReload: () => monitor.rulesReloaded(),
      onError: (error) => monitor.rulesBroken(error),
    });
    stopWatching = rules.close;
    monitor.watch(rules, redis !== undefined);
    proxy = new ProxyServer(settings, createGate(rules), (upstream, error) =>
      monitor.upstreamFailed(upstream, error),
    );
    const adminUrl = await listen(admin, settings.admin, 'health and metrics');
    await redis?.connect(REDIS_WAIT_MS);
    const url = await listen(proxy.server, settings.listen, 'requests');
    const store = redis ? 'redis' : 'memory';
    logger.info({ url, adminUrl, upstreams: settings.upstreams, store }, 'Listening');
    redis?.keepProbing();
    let closing: Promise<void> | undefined;
    return { url, adminUrl, close: () => (closing ??= drain()) };
  } catch (error) {
    await stop();
    throw error;
  }
}
