import { type Column, contendersOf, median, type Race, type Results } from './race';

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

/** How many times better `name` is than the best of `rivals`, by their medians. */
export function advantage(
  results: Results,
  column: Column,
  name: string,
  rivals: string[],
): number {
  const own = median(valuesOf(results, name, column));
  const others = rivals.map((rival) => median(valuesOf(results, rival, column)));
  return column.better === 'higher' ? own / Math.max(...others) : Math.min(...others) / own;
}

/** Each cell is the median, then the lowest and highest round. */
export function raceTable(race: Race, results: Results): string {
  const rows = Object.keys(contendersOf(race)).map((name) => [
    name,
    ...race.columns.map((column) => {
      const values = valuesOf(results, name, column);
      const [middle, low, high] = [median(values), Math.min(...values), Math.max(...values)].map(
        formatNumber,
      );
      return low === high ? `${middle}` : `${middle} (${low}–${high})`;
    }),
  ]);
  return markdownTable(['', ...race.columns.map(({ name }) => name)], rows);
}
