import {
  BarController,
  BarElement,
  Chart,
  type ChartConfiguration,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

Chart.register(
  BarController,
  BarElement,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

/** The calls of one slice of time. */
export interface Bin {
  /** The slice's middle, in seconds. */
  at: number;
  admitted: number;
  refused: number;
  /** How many were waiting at its end. */
  queued?: number;
  /** 1 if Redis was down, which shades the slice. */
  outage?: number;
}

/** What charts that stand side by side have in common, so that they can be compared by eye. */
export interface Axes {
  fromSecond: number;
  toSecond: number;
  maxCalls: number;
}

// Each reads on the light page and on the dark one. The stylesheet has them too, for the figures.
const COLOURS = { admitted: '#14a58b', refused: '#f0566a', queued: '#eda020', text: '#868b9b' };
const SERIES = ['admitted', 'refused', 'queued', 'outage'] as const;

function configuration(): ChartConfiguration<'bar' | 'line', { x: number; y: number }[]> {
  const bars = {
    data: [],
    yAxisID: 'y',
    borderRadius: 2,
    categoryPercentage: 0.9,
    stack: 'answered',
  };
  const ticks = { color: COLOURS.text, maxRotation: 0 };
  return {
    type: 'bar',
    data: {
      datasets: [
        { ...bars, label: 'Admitted', backgroundColor: COLOURS.admitted },
        { ...bars, label: 'Refused', backgroundColor: COLOURS.refused },
        {
          type: 'line',
          label: 'Queued',
          data: [],
          yAxisID: 'y',
          stack: 'waiting',
          order: 1,
          fill: true,
          stepped: 'middle',
          pointRadius: 0,
          borderWidth: 2,
          borderColor: COLOURS.queued,
          backgroundColor: `${COLOURS.queued}26`,
        },
        {
          label: 'Redis down',
          data: [],
          yAxisID: 'shade',
          order: 2,
          grouped: false,
          barPercentage: 1,
          categoryPercentage: 1,
          backgroundColor: `${COLOURS.text}33`,
        },
      ],
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      plugins: {
        tooltip: { filter: ({ parsed }) => parsed.y !== 0, callbacks: { title: () => '' } },
      },
      scales: {
        x: {
          type: 'linear',
          offset: false,
          stacked: true,
          grid: { display: false, offset: false },
          border: { display: false },
          ticks: { ...ticks, maxTicksLimit: 11, callback: (second) => `${second} s` },
        },
        shade: { axis: 'y', display: false, min: 0, max: 1 },
        y: {
          stacked: true,
          beginAtZero: true,
          grid: { color: `${COLOURS.text}26`, drawTicks: false },
          border: { display: false },
          ticks: { ...ticks, maxTicksLimit: 6, precision: 0, padding: 6 },
        },
      },
    },
  };
}

/** Admitted and refused calls as bars, in front of the queue's length. */
export function TrafficChart(props: { label: string; bins: Bin[]; axes: Axes }): JSX.Element {
  const { label, bins, axes } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<'bar' | 'line', { x: number; y: number }[]>>();

  useEffect(() => {
    chart.current = new Chart(canvas.current as HTMLCanvasElement, configuration());
    return () => chart.current?.destroy();
  }, []);

  useEffect(() => {
    if (!chart.current) return;
    const { data, options } = chart.current;
    for (const [index, dataset] of data.datasets.entries()) {
      const series = SERIES[index] as (typeof SERIES)[number];
      dataset.data = bins.map((bin) => ({ x: bin.at, y: bin[series] ?? 0 }));
      dataset.hidden = !bins.some((bin) => bin[series]);
    }
    Object.assign(options.scales?.x ?? {}, { min: axes.fromSecond, max: axes.toSecond });
    Object.assign(options.scales?.y ?? {}, { suggestedMax: axes.maxCalls });
    chart.current.update();
  }, [bins, axes]);

  return (
    <div class="chart">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}

/** The height of the tallest bar or queue. */
export function tallest(bins: Bin[]): number {
  return Math.max(1, ...bins.flatMap((bin) => [bin.admitted + bin.refused, bin.queued ?? 0]));
}
