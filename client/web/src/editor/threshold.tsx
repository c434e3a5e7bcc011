import type { ComponentChildren, JSX } from "preact";

import { Logo } from "../ui/icon";
import { Problem } from "../ui/note";

/** Shown while the editor opens, and if it cannot. */
export function Threshold({ problem, children }: { problem?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <main class="no-game stack">
      <Logo size={56} />
      <h1>{problem ? "The editor could not open that" : "Opening the editor…"}</h1>
      <Problem text={problem} />
      {children}
      <a class="button" href="#">
        Home
      </a>
    </main>
  );
}
