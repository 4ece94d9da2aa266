import type { IncomingMessage } from 'node:http';
import type { Policy } from '@rl/http';
import { collectMetrics } from '@rl/http/prometheus';
import type { Logger } from 'pino';
import { Counter, Gauge, Registry } from 'prom-client';

/** What `/health` says. */
export interface Health {
  status: 'ok' | 'degraded' | 'draining';
  store: 'memory' | 'up' | 'down';
  /** `'stale'` means that the file is broken, and the last good rules are in force. */
  rules: 'current' | 'stale';
}

/** A dead upstream fails every request, and one line a second says as much. */
const FAILURE_LOG_MS = 1000;

/** Turns what happens into logs, metrics and health. It records no key, address or path. */
export class Monitor {
  readonly registry = new Registry();
  draining = false;
  private store: Health['store'] = 'memory';
  private rules: Health['rules'] = 'current';
  private readonly quietUntil = new Map<string, number>();
  private readonly failures = new Counter({
    name: 'rl_gateway_upstream_failures_total',
    help: 'Requests that an upstream did not answer, or broke off.',
    labelNames: ['upstream'],
    registers: [this.registry],
  });

  constructor(private readonly logger: Logger) {
    this.flag('rl_gateway_store_up', '0 while Redis is failing.', () => this.store !== 'down');
    this.flag(
      'rl_gateway_rules_current',
      '0 while the rules file is broken.',
      () => this.rules === 'current',
    );
  }

  get health(): Health {
    const { store, rules } = this;
    const isDegraded = store === 'down' || rules === 'stale';
    return { status: this.draining ? 'draining' : isDegraded ? 'degraded' : 'ok', store, rules };
  }

  /** Follows a policy's decisions, and the health of its store. */
  watch(policy: Policy<IncomingMessage>, isOnRedis: boolean): void {
    const { logger } = this;
    if (isOnRedis) this.store = 'up';
    collectMetrics(policy, { registry: this.registry });
    policy.onHealthChange(({ healthy, cause }) => {
      this.store = healthy ? 'up' : 'down';
      // Only the message: an ioredis error carries its command, which may be AUTH and a password.
      if (healthy) logger.info('Redis is back');
      else logger.warn({ cause: cause?.message }, 'Redis is failing');
    });
    if (!logger.isLevelEnabled('debug')) return;
    policy.onDecision(({ outcome, plan, refusedBy, degraded, request: { method } }) =>
      logger.debug({ outcome, method, plan, refusedBy, degraded }, 'Decided'),
    );
  }

  rulesReloaded(): void {
    this.rules = 'current';
    this.logger.info('Reloaded the rules');
  }

  rulesBroken({ message }: Error): void {
    this.rules = 'stale';
    this.logger.error({ cause: message }, 'The rules file is broken, so the last rules stay');
  }

  upstreamFailed(upstream: string, { message, code }: NodeJS.ErrnoException): void {
    this.failures.inc({ upstream });
    const now = performance.now();
    if (now < (this.quietUntil.get(upstream) ?? 0)) return;
    this.quietUntil.set(upstream, now + FAILURE_LOG_MS);
    this.logger.error({ upstream, cause: message || code }, 'An upstream failed');
  }

  private flag(name: string, help: string, read: () => boolean): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: () => gauge.set(Number(read())),
    });
  }
}
