import { type Column, contendersOf, type Race, type Results, type Spread, spreadOf } from './race';

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

export function markdownTable(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

const valuesOf = (results: Results, name: string, column: Column): number[] =>
  (results[name] ?? []).map((sample) => sample[column.name] as number);

/** How many times better `name` is than the best of `rivals`, compared round by round. */
export function advantage(
  results: Results,
  column: Column,
  name: string,
  rivals: string[],
): Spread {
  const costsOf = (contender: string): number[] =>
    valuesOf(results, contender, column).map((value) =>
      column.better === 'higher' ? 1 / value : value,
    );
  const best = rivals
    .map(costsOf)
    .reduce((a, b) => (spreadOf(b).middle < spreadOf(a).middle ? b : a));
  // Added time can be none at all, which no multiple describes.
  return spreadOf(
    costsOf(name).map((cost, round) => (cost > 0 ? (best[round] as number) / cost : Infinity)),
  );
}

export function formatSpread({ middle, low, high }: Spread, unit = ''): string {
  const [from, to] = [low, high].map(formatNumber);
  const range = from === to ? '' : ` (${from}${low < 0 ? ' to ' : '–'}${to})`;
  return formatNumber(middle) + unit + range;
}

export function raceTable(race: Race, results: Results): string {
  const rows = Object.keys(contendersOf(race)).map((name) => [
    name,
    ...race.columns.map((column) => formatSpread(spreadOf(valuesOf(results, name, column)))),
  ]);
  return markdownTable(['', ...race.columns.map(({ name }) => name)], rows);
}
