import { checkOptions } from '@rl/core';
import { Counter, Histogram, type Registry, register } from 'prom-client';
import type { Policy } from './policy/policy';

/** Where the metrics go. */
export interface MetricsOptions {
  /** The default is prom-client's global registry. */
  registry?: Registry;
}

const LABELS = ['policy', 'plan'];
const BUCKETS = [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.025, 0.1, 0.25, 1, 10];

/**
 * Counts a policy's decisions by policy and plan, never by key. Several policies may share a
 * registry. Returns a function that stops it.
 */
export function collectMetrics<Request>(
  policy: Policy<Request>,
  options: MetricsOptions = {},
): () => void {
  checkOptions('collectMetrics()', options, ['registry']);
  const { registry = register } = options;
  const registers = [registry];
  const counter = (name: string, help: string, labelNames = LABELS): Counter =>
    (registry.getSingleMetric(name) as Counter | undefined) ??
    new Counter({ name, help, labelNames, registers });

  const decisions = counter('rl_decisions_total', 'Requests allowed, refused or shadowed.', [
    ...LABELS,
    'outcome',
  ]);
  const queued = counter('rl_queued_total', 'Requests admitted after waiting in a queue.');
  const degraded = counter('rl_degraded_total', 'Requests decided without the store.');
  const name = 'rl_decision_duration_seconds';
  const help = 'Time that the limiter held a request, queueing included.';
  const duration =
    (registry.getSingleMetric(name) as Histogram | undefined) ??
    new Histogram({ name, help, labelNames: LABELS, buckets: BUCKETS, registers });

  return policy.onDecision((event) => {
    const { policy, plan = '', outcome } = event;
    const labels = { policy, plan };
    decisions.inc({ policy, plan, outcome });
    // Adding 0 makes the series exist, without which Prometheus would not see its first rise.
    queued.inc(labels, Number(event.queued));
    degraded.inc(labels, Number(event.degraded));
    duration.observe(labels, event.durationMs / 1000);
  });
}
