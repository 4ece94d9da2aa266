import type { ComponentChildren, JSX } from 'preact';

interface SectionProps {
  id: string;
  title: string;
  intro: string;
  /** A control beside the heading. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** One of the page's three parts. */
export function Section({ id, title, intro, action, children }: SectionProps): JSX.Element {
  return (
    <section id={id} aria-labelledby={`${id}-title`}>
      <div class="section-head">
        <div>
          <h2 id={`${id}-title`}>{title}</h2>
          <p>{intro}</p>
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
