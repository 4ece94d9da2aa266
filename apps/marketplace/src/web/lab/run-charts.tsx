import type { JSX } from 'preact';
import { FRAME_MS, type Frame, type Tally } from '../../lab/types';
import { ChartCard } from '../charts/chart-card';
import { type Bin, tallest } from '../charts/traffic-chart';
import type { Run } from './use-run';

/** Turns one caller's running totals into a bin for each frame. */
function binsOf(frames: Frame[], caller: number): Bin[] {
  const bins: Bin[] = [];
  let before = { admitted: 0, refused: 0 };
  let slot = 0;
  for (const { atMs, callers, redisDown } of frames) {
    const tally = callers[caller] as Tally;
    // Timers run late and the last frame comes early, but bars must stand evenly.
    slot = Math.max(slot + 1, Math.floor(atMs / FRAME_MS));
    bins.push({
      at: ((slot - 0.5) * FRAME_MS) / 1000,
      admitted: tally.admitted - before.admitted,
      refused: tally.refused - before.refused,
      queued: tally.queued,
      outage: Number(redisDown),
    });
    before = tally;
  }
  return bins;
}

/** The longest queue that lasted two frames. One frame may catch calls still on their way. */
function mostQueued(bins: Bin[]): number {
  const lengths = bins.map((bin) => bin.queued ?? 0);
  return Math.max(0, ...lengths.map((length, index) => Math.min(length, lengths[index + 1] ?? 0)));
}

function footer({ admitted, wanted, failed, medianMs }: Tally): string {
  return [
    `${admitted} of ${wanted} done`,
    ...(medianMs === undefined ? [] : [`median ${Math.round(medianMs)} ms`]),
    ...(failed ? [`${failed} failed`] : []),
  ].join(' · ');
}

/** A chart for each caller in a run, on the same axes. */
export function RunCharts({ run: { scenario, frames, outcome } }: { run: Run }): JSX.Element {
  const callers = (frames.at(-1)?.callers ?? []).map((tally, index) => ({
    tally,
    bins: binsOf(frames, index),
  }));
  const axes = {
    fromSecond: 0,
    toSecond: Math.max(scenario.seconds, Math.ceil(callers[0]?.bins.at(-1)?.at ?? 0)),
    maxCalls: tallest(callers.flatMap(({ bins }) => bins)),
  };

  return (
    <div class="charts">
      {callers.map(({ tally, bins }) => (
        <ChartCard
          key={tally.name}
          title={tally.name}
          note={tally.note}
          figures={[
            { label: 'Admitted', value: tally.admitted, tone: 'admitted' },
            outcome
              ? { label: 'Most queued', value: mostQueued(bins), tone: 'queued' }
              : { label: 'Queued', value: tally.queued, tone: 'queued' },
            { label: 'Refused', value: tally.refused, tone: 'refused' },
          ]}
          bins={bins}
          axes={axes}
          footer={footer(tally)}
        />
      ))}
    </div>
  );
}
