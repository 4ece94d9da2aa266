import { formatNumber } from './harness/table';
import type { Score } from './targets';

const ROW = 24;
const TOP = 44;
const LEFT = 340;
const UNIT = 100;
/** Longer bars are cut here, so that one of them does not flatten the rest. */
const LONGEST = 4;

/** A bar for each ratio, with a tick at its target, as SVG. */
export function drawChart(scores: Score[]): string {
  const x = (ratio: number): number =>
    Math.round(LEFT + Math.max(0, Math.min(ratio, LONGEST)) * UNIT);
  const [width, height] = [x(LONGEST) + 70, TOP + scores.length * ROW + 12];
  const rows = scores.map(({ work, goal, ratio: { middle: ratio } }, index) => {
    const y = TOP + index * ROW;
    return [
      `<text x="${LEFT - 10}" y="${y + 13}" text-anchor="end">${work}</text>`,
      `<rect x="${LEFT}" y="${y}" width="${x(ratio) - LEFT}" height="17" fill="${ratio >= goal ? '#2f7ed8' : '#e8a33d'}"/>`,
      `<path d="M${x(goal)} ${y - 2}v21" stroke="#222" stroke-width="2"/>`,
      `<text x="${x(LONGEST) + 14}" y="${y + 13}">${formatNumber(ratio)}×</text>`,
    ].join('');
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="13" fill="#222">
<title>rl beside the best peer</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="${width / 2}" y="22" text-anchor="middle">Times better than the best peer (dashed line). The tick is the target; orange bars miss it.</text>
${rows.join('\n')}
<path d="M${x(1)} ${TOP - 6}V${height - 8}" stroke="#222" stroke-dasharray="3 3"/>
</svg>
`;
}
