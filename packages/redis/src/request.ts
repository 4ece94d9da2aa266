import type { Charge, Operation } from '@rl/core';

/** Writes a batch as the script's JSON argument. Each rule, and each run of like calls, goes once. */
export function encodeBatch(operations: Operation[], time: number | undefined): string {
  const rules: Charge['meter']['rule'][] = [];
  const runs: [count: number, ...rest: (string | number)[]][] = [];
  let previous: Operation | undefined;
  for (const operation of operations) {
    const run = runs.at(-1);
    if (run && previous && isAlike(operation, previous)) {
      run[0]++;
      continue;
    }
    const next: (typeof runs)[number] = [1, operation.kind, operation.lease || operation.stamp];
    for (const { meter, cost } of operation.charges) {
      // Lua counts from 1.
      next.push(rules.indexOf(meter.rule) + 1 || rules.push(meter.rule), cost);
    }
    runs.push(next);
    previous = operation;
  }
  return JSON.stringify([time ?? false, rules, runs]);
}

function isAlike(a: Operation, b: Operation): boolean {
  return (
    a.kind === b.kind &&
    a.lease === b.lease &&
    a.stamp === b.stamp &&
    a.charges.length === b.charges.length &&
    a.charges.every(({ meter, cost }, index) => {
      const other = b.charges[index] as Charge;
      return meter === other.meter && cost === other.cost;
    })
  );
}
