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

/** A batch as the script takes it; prelude.lua has the layout. */
export interface Request {
  keys: string[];
  json: string;
}

export interface BatchHeader {
  staleAfter: number;
  time: number | undefined;
  withBlocks: boolean;
}

/** The JSON of a batch that does nothing. */
export const STALE = '[0]';

// Positions in the JSON list, which Lua counts from 1.
const FIRST_RULE = 5;
const RULE_ITEMS = 5;

/** Writes a batch as the script's keys and JSON. Each rule, and each run of like calls, goes once. */
export function encodeBatch(
  operations: Operation[],
  { staleAfter, time, withBlocks }: BatchHeader,
  keyNames: KeyNames,
  lane: number,
): Request {
  const keys: string[] = [];
  const meters: Meter[] = [];
  let rules = '';
  let runs = '';
  for (let start = 0, end = 0; start < operations.length; start = end) {
    const first = operations[start] as Operation;
    const { kind } = first;
    const skipsBlocks = !withBlocks && (kind === 'take' || kind === 'peek');
    const hasRefs = kind === 'refund' || first.lease !== '';
    let refs = '';
    do {
      const operation = operations[end] as Operation;
      for (const charge of operation.charges) {
        if (!(skipsBlocks && charge.meter.isBlock)) keys.push(keyNames.of(charge, lane));
      }
      if (hasRefs) refs += `,${refOf(operation)}`;
    } while (++end < operations.length && isAlike(operations[end] as Operation, first));

    let size = 0;
    let charges = '';
    for (const { meter, cost } of first.charges) {
      if (skipsBlocks && meter.isBlock) continue;
      if (!meters.includes(meter)) {
        meters.push(meter);
        rules += `,${ruleJson(meter)}`;
      }
      charges += `,${FIRST_RULE + RULE_ITEMS * meters.indexOf(meter)},${cost}`;
      size++;
    }
    runs += `,${end - start},"${kind}",${size},${hasRefs}${charges}${refs}`;
  }
  if (!withBlocks) keys.push(keyNames.notice(lane));
  const firstRun = FIRST_RULE + RULE_ITEMS * meters.length;
  return {
    keys,
    json: `[${staleAfter},${time ?? false},${withBlocks},${firstRun}${rules}${runs}]`,
  };
}

function refOf({ kind, charges, lease, stamp }: Operation): string | number {
  return kind === 'refund' && !charges[0]?.meter.holds ? stamp : `"${lease}"`;
}

const ruleTexts = new WeakMap<Meter, string>();

function ruleJson(meter: Meter): string {
  let text = ruleTexts.get(meter);
  if (text === undefined) {
    const [limit = 1, span = 0, third = 0, fourth = 0] = fieldsOf(meter.rule);
    text = `"${meter.rule.algorithm}",${limit},${span},${third},${fourth}`;
    ruleTexts.set(meter, text);
  }
  return text;
}

/** The limit, the period or lease, then a bucket's burst and refill or a window's alignment. */
function fieldsOf(rule: Meter['rule']): (number | boolean)[] {
  switch (rule.algorithm) {
    case 'block':
      return [];
    case 'concurrency':
      return [rule.limit, rule.lease];
    case 'token-bucket':
      return [rule.limit, rule.per, rule.burst, rule.refill === 'stepped'];
    default:
      return [rule.limit, rule.per, 'align' in rule && rule.align === 'clock'];
  }
}

function isAlike(a: Operation, b: Operation): boolean {
  if (a.kind !== b.kind || a.charges.length !== b.charges.length) return false;
  for (let index = 0; index < a.charges.length; index++) {
    const one = a.charges[index] as Charge;
    const other = b.charges[index] as Charge;
    if (one.meter !== other.meter || one.cost !== other.cost) return false;
  }
  return true;
}
