import type { Charge, Operation } from '@rl/core';
import { ANYONE, type KeyNames } from './keys';

type Meter = Charge['meter'];

/**
 * Looking up each key's block would be a third of a decision's cost, and mostly nobody is blocked.
 * So a block first leaves a notice, one per lane, and a batch without block keys looks at that.
 */
export function noticeOf(block: Operation): Operation {
  const { kind, lane, lease, stamp } = block;
  return {
    kind,
    lane,
    lease,
    stamp,
    charges: block.charges.map((charge) => ({ ...charge, key: ANYONE })),
    get settled() {
      return block.settled;
    },
    resolve: () => {},
    reject: (error) => block.reject(error),
  };
}

/** Whether a charge is left out of a batch that has no block keys. */
const isBlockLookup = ({ kind }: Operation, { isBlock }: Meter): boolean =>
  isBlock && (kind === 'take' || kind === 'peek');

/** Writes a batch as the script's keys and JSON. Each rule, and each run of like calls, goes once. */
export function encodeBatch(
  operations: Operation[],
  time: number | undefined,
  withBlocks: boolean,
  keyNames: KeyNames,
  lane: number,
): { keys: string[]; json: string } {
  const keys: string[] = [];
  const meters: Meter[] = [];
  let runs = '';
  for (let start = 0, end = 0; start < operations.length; start = end) {
    const first = operations[start] as Operation;
    const isSent = ({ meter }: Charge): boolean => withBlocks || !isBlockLookup(first, meter);
    do {
      for (const charge of (operations[end] as Operation).charges) {
        if (isSent(charge)) keys.push(keyNames.of(charge, lane));
      }
    } while (++end < operations.length && isAlike(operations[end] as Operation, first));

    runs += `,[${end - start},"${first.kind}",${first.lease ? `"${first.lease}"` : first.stamp}`;
    for (const { meter, cost } of first.charges.filter(isSent)) {
      // Lua counts from 1.
      runs += `,${meters.indexOf(meter) + 1 || meters.push(meter)},${cost}`;
    }
    runs += ']';
  }
  if (!withBlocks) keys.push(keyNames.notice(lane));
  return { keys, json: `[${time ?? false},${withBlocks},[${meters.map(ruleJson)}]${runs}]` };
}

const ruleTexts = new WeakMap<Meter, string>();

/** [algorithm, limit, per or lease, then a bucket's burst and refill or a window's alignment]. */
function ruleJson(meter: Meter): string {
  if (!ruleTexts.has(meter)) ruleTexts.set(meter, JSON.stringify(fieldsOf(meter.rule)));
  return ruleTexts.get(meter) as string;
}

function fieldsOf(rule: Meter['rule']): unknown[] {
  switch (rule.algorithm) {
    case 'block':
      return [rule.algorithm];
    case 'concurrency':
      return [rule.algorithm, rule.limit, rule.lease];
    case 'token-bucket':
      return [rule.algorithm, rule.limit, rule.per, rule.burst, rule.refill === 'stepped'];
    default:
      return [rule.algorithm, rule.limit, rule.per, 'align' in rule && rule.align === 'clock'];
  }
}

function isAlike(a: Operation, b: Operation): boolean {
  if (a.kind !== b.kind || a.lease !== b.lease || a.stamp !== b.stamp) return false;
  if (a.charges.length !== b.charges.length) return false;
  for (let index = 0; index < a.charges.length; index++) {
    const one = a.charges[index] as Charge;
    const other = b.charges[index] as Charge;
    if (one.meter !== other.meter || one.cost !== other.cost) return false;
  }
  return true;
}
