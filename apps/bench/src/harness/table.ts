import {
  type Column,
  contendersOf,
  type Race,
  type Results,
  type Sample,
  type Spread,
  spreadOf,
} from './race';

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

export function markdownTable(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

const valuesOf = (samples: Sample[], column: Column): number[] =>
  samples.map((sample) => sample[column.name] as number);

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** How many times better `name` is than the best of `rivals`, heat by heat. */
export function advantage(
  results: Results,
  column: Column,
  name: string,
  rivals: string[],
): Spread {
  const costsOf = (contender: string): number[] =>
    (results[contender] ?? [])
      .map((heat) => mean(valuesOf(heat, column)))
      .map((value) => (column.better === 'higher' ? 1 / value : value));
  const best = rivals.map(costsOf).reduce((a, b) => (mean(b) < mean(a) ? b : a));
  const ratios = costsOf(name).map((cost, heat) => (best[heat] as number) / cost);
  // Heats are few, so all of them are shown.
  return { ...spreadOf(ratios), low: Math.min(...ratios), high: Math.max(...ratios) };
}

export function formatSpread({ middle, low, high }: Spread, unit = ''): string {
  const [from, to] = [low, high].map(formatNumber);
  const range = from === to ? '' : ` (${from}${low < 0 ? ' to ' : '–'}${to})`;
  return formatNumber(middle) + unit + range;
}

export function raceTable(race: Race, results: Results): string {
  const rows = Object.keys(contendersOf(race)).map((name) => [
    name,
    ...race.columns.map((column) =>
      formatSpread(spreadOf(valuesOf(results[name]?.flat() ?? [], column))),
    ),
  ]);
  return markdownTable(['', ...race.columns.map(({ name }) => name)], rows);
}
