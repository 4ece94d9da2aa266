import type { JSX } from 'preact';
import { type Axes, type Bin, TrafficChart } from './traffic-chart';

/** A number above a chart. A `tone` gives it the colour of a series, and so serves as the legend. */
export interface Figure {
  label: string;
  value: number;
  tone?: 'admitted' | 'refused' | 'queued';
}

interface ChartCardProps {
  title: string;
  note: string;
  figures: Figure[];
  bins: Bin[];
  axes: Axes;
  footer?: string;
}

/** One caller or algorithm: its figures and its chart. */
export function ChartCard(props: ChartCardProps): JSX.Element {
  const { title, note, figures, bins, axes, footer } = props;
  return (
    <article class="card chart-card" aria-label={`${title}: ${note}`}>
      <h3>
        {title} <small>{note}</small>
      </h3>
      <dl>
        {figures.map(({ label, value, tone }) => (
          <div key={label} data-tone={tone}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <TrafficChart label={`Calls over time for ${title}`} bins={bins} axes={axes} />
      {footer && <p>{footer}</p>}
    </article>
  );
}
