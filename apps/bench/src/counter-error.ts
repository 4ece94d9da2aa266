import {
  createLimiter,
  type Limit,
  manualClock,
  memoryStore,
  slidingCounter,
  slidingWindow,
} from '@rl/core';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { markdownTable } from './harness/table';

const LIMIT = 100;
const PER = 60_000;
const WINDOWS = 2000;

/** Groups of `size` calls at random times, `load` times as many as the limit allows. */
function arrivals(load: number, size: number): number[] {
  const generator = xoroshiro128plus(1);
  const times: number[] = [];
  for (let time = 0; time < WINDOWS * PER; ) {
    time -= (Math.log(1 - uniformFloat64(generator)) * PER * size) / (load * LIMIT);
    times.push(...Array<number>(size).fill(Math.round(time)));
  }
  return times;
}

/** Idle, then a full burst in a window's last millisecond, then constant pressure for a window. */
function worstCase(): number[] {
  const cycle = [
    ...Array<number>(LIMIT).fill(PER - 1),
    ...Array.from({ length: 600 }, (_, index) => PER + index * 100),
  ];
  return Array.from({ length: 50 }, (_, index) =>
    cycle.map((time) => time + index * 4 * PER),
  ).flat();
}

function admitted(limits: Limit, times: number[]): number[] {
  const clock = manualClock();
  const limiter = createLimiter({ limits, store: memoryStore({ clock }) });
  return times.filter((time) => {
    clock.set(time);
    return limiter.takeSync('key').allowed;
  });
}

function fullestSpan(times: number[]): number {
  let first = 0;
  return times.reduce((most, time, index) => {
    while ((times[first] as number) <= time - PER) first++;
    return Math.max(most, index - first + 1);
  }, 0);
}

/** How the sliding counter differs from the exact log on the same simulated traffic. */
export function counterError(): string {
  const patterns = {
    'Random, at 80% of the limit': arrivals(0.8, 1),
    'Random, at the limit': arrivals(1, 1),
    'Random, at twice the limit': arrivals(2, 1),
    'Bursts of 20, at the limit': arrivals(1, 20),
    'The worst case': worstCase(),
  };
  const rows = Object.entries(patterns).map(([name, times]) => {
    const exact = admitted(slidingWindow({ limit: LIMIT, per: PER }), times);
    const estimated = admitted(slidingCounter({ limit: LIMIT, per: PER }), times);
    const difference = (estimated.length / exact.length - 1).toLocaleString('en-US', {
      style: 'percent',
      signDisplay: 'exceptZero',
      maximumFractionDigits: 1,
    });
    return [name, difference, `${fullestSpan(estimated)}`, `${fullestSpan(exact)}`];
  });
  return markdownTable(
    ['Traffic', 'Admitted, against the log', 'Fullest minute', "The log's fullest minute"],
    rows,
  );
}
