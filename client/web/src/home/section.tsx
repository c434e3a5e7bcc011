import type { ComponentChildren, JSX } from "preact";

interface SectionProps {
  title: string;
  remark?: string;
  class?: string;
  children: ComponentChildren;
}

export function Section({ title, remark, class: extraClass = "", children }: SectionProps): JSX.Element {
  return (
    <section class={`home-section ${extraClass}`} aria-label={title}>
      <div class="home-heading">
        <h2>{title}</h2>
        {remark && <p class="quiet">{remark}</p>}
      </div>
      {children}
    </section>
  );
}
