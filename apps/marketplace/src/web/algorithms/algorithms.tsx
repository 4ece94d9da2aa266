import { fixedWindow, slidingCounter, slidingWindow, tokenBucket } from '@rl/core';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ChartCard } from '../charts/chart-card';
import { tallest } from '../charts/traffic-chart';
import { Chips } from '../chips';
import { Section } from '../section';
import { PATTERNS, type Pattern } from './patterns';
import { mostWithin, replay } from './replay';

const RATE = { limit: 100, per: '1m' } as const;
const ALGORITHMS = [
  {
    title: 'Fixed window',
    note: 'Starts again each minute',
    limit: fixedWindow({ ...RATE, align: 'clock' }),
  },
  { title: 'Sliding window', note: 'Remembers every call', limit: slidingWindow(RATE) },
  { title: 'Sliding counter', note: 'Weighs the last minute', limit: slidingCounter(RATE) },
  { title: 'Token bucket', note: 'A burst of 20', limit: tokenBucket({ ...RATE, burst: 20 }) },
];

function compare(pattern: Pattern): JSX.Element[] {
  const results = ALGORITHMS.map((algorithm) => ({
    ...algorithm,
    ...replay(algorithm.limit, pattern),
  }));
  const axes = { ...pattern, maxCalls: tallest(results.flatMap(({ bins }) => bins)) };
  return results.map(({ title, note, bins, admitted }) => (
    <ChartCard
      key={title}
      title={title}
      note={note}
      figures={[
        { label: 'Admitted', value: admitted.length, tone: 'admitted' },
        { label: 'Refused', value: pattern.calls.length - admitted.length, tone: 'refused' },
        { label: 'Most in 2 s', value: mostWithin(admitted, 2000) },
        { label: 'Most in 60 s', value: mostWithin(admitted, 60_000) },
      ]}
      bins={bins}
      axes={axes}
    />
  ));
}

/** Four algorithms with the same rate, on the same traffic. */
export function Algorithms(): JSX.Element {
  const [name, setName] = useState<keyof typeof PATTERNS>('Window edge');
  const cards = useMemo(() => compare(PATTERNS[name]), [name]);

  return (
    <Section
      id="algorithms"
      title="Algorithms"
      intro="Four ways to mean 100 a minute, decided call by call by @rl/core in your browser."
      action={
        <Chips
          label="Traffic pattern"
          choices={Object.keys(PATTERNS)}
          chosen={name}
          onChoose={(choice) => setName(choice as typeof name)}
        />
      }
    >
      <p role="status" class="outcome">
        {PATTERNS[name].description}
      </p>
      <div class="charts pairs">{cards}</div>
    </Section>
  );
}
