import "./doorway.css";

import type { ComponentChildren, JSX } from "preact";

import { Logo } from "../ui/icon";
import { leaveLink } from "./route";

interface DoorwayProps {
  title: string;
  picture?: ComponentChildren;
  children?: ComponentChildren;
}

/** The single card that someone meets when he opens a link. */
export function Doorway({ title, picture, children }: DoorwayProps): JSX.Element {
  return (
    <main class="doorway">
      <p class="row doorway-brand">
        <Logo />
        Sandtable
      </p>
      <div class="paper doorway-card">
        {picture}
        <div class="stack doorway-words">
          <h1>{title}</h1>
          {children}
        </div>
      </div>
    </main>
  );
}

export function LinkProblem({ reason }: { reason: string }): JSX.Element {
  return (
    <Doorway title="This link does not work">
      <p role="alert">{reason}</p>
      <button type="button" class="go large" onClick={() => leaveLink()}>
        Go to the home page
      </button>
    </Doorway>
  );
}
