import type { Call } from '../call';
import type { Quota } from '../headers/types';
import type { SharedLimiter, Status, StatusSource } from '../types';
import { Gate, type GateHost } from './gate';

const SWEEP_EVERY_MS = 10_000;

/** All the gates of one client. */
export interface Gates extends StatusSource {
  /** The gate that a call must pass. */
  find(call: Call): Gate;
}

/** Keeps a gate for each key in use, and reports on them together. */
export function createGates(maxWaitMs: number, limiter?: SharedLimiter): Gates {
  const gates = new Map<string, Gate>();
  const listeners = new Set<() => void>();
  let sweptAt = 0;
  let notifying = false;

  const routeKey = (call: Call): string => `${call.key}\r${call.route}`;
  const open = (key: string, call: Call): Gate => {
    const gate = gates.get(key) ?? new Gate(host, call);
    gates.set(key, gate);
    return gate;
  };
  const host: GateHost = {
    maxWaitMs,
    limiter,
    split: (call) => open(routeKey(call), call),
    changed() {
      if (notifying) return;
      notifying = true;
      // A burst of changes is one notice, and a listener that throws harms no call or other listener.
      queueMicrotask(() => {
        notifying = false;
        for (const listener of listeners) queueMicrotask(listener);
      });
    },
  };

  function status(): Status {
    const now = performance.now();
    const buckets = [...gates.values()].map((gate) => gate.status(now));
    const total: Status = { queued: 0, inFlight: 0, waitMs: 0, buckets };
    for (const { queued, inFlight, waitMs, quotas } of buckets) {
      total.queued += queued;
      total.inFlight += inFlight;
      total.waitMs = Math.max(total.waitMs, waitMs);
      for (const quota of quotas) {
        if (!total.quota || shareLeft(quota) < shareLeft(total.quota)) total.quota = quota;
      }
    }
    return total;
  }

  return {
    status,
    subscribe(listener) {
      const notify = (): unknown => listeners.has(notify) && listener(status());
      // Called before it is added: if it throws, the caller has no way to remove it.
      listener(status());
      listeners.add(notify);
      return () => void listeners.delete(notify);
    },
    find(call) {
      // Swept in passing, so that no timer outlives the calls.
      const now = performance.now();
      if (now - sweptAt > SWEEP_EVERY_MS) {
        sweptAt = now;
        for (const [key, gate] of gates) if (gate.isIdle(now)) gates.delete(key);
      }
      return gates.get(routeKey(call)) ?? open(call.key, call);
    },
  };
}

function shareLeft({ remaining = Infinity, limit }: Quota): number {
  return remaining / (limit || 1);
}
