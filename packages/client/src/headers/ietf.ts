import { type Item, readList } from './list';
import type { Quota } from './types';
import { readNumber, readReset, toMs } from './values';

/** Reads `RateLimit` and `RateLimit-Policy` from draft 8 on, where items are joined by name. */
export function readNamedQuotas(fields: Map<string, string>, now: number): Quota[] {
  const states = readList(fields.get('ratelimit'));
  const policies = readList(fields.get('ratelimit-policy'));
  const names = new Set([...states, ...policies].map((item) => item.value));
  const quotas: Quota[] = [];
  for (const name of names) {
    const named = (items: Item[]): Item['params'][] =>
      items.filter((item) => item.value === name).map((item) => item.params);
    const ownStates = named(states);
    // Stacked limiters can repeat a name. Their policies then come in the same order.
    (ownStates[0] ? ownStates : [{}]).forEach((state: Item['params'], index) => {
      const policy = named(policies)[index] ?? {};
      const unit = policy.qu;
      quotas.push({
        name,
        limit: readNumber(policy.q),
        // Draft 12 renames `r` to `a`, and `t` to `w`.
        remaining: readNumber(state.r ?? state.a),
        resetAfterMs: readReset(state.t ?? state.w ?? '', now),
        windowMs: toMs(readNumber(policy.w)),
        unit: /^requests?$/.test(unit ?? '') ? undefined : unit,
      });
    });
  }
  return quotas;
}
