import "./hint-card.css";

import type { JSX } from "preact";

import { Icon } from "../../ui/icon";
import type { Session } from "../session";
import { toggleHints } from "./coach";

export function HintCard({ session: { coach } }: { session: Session }): JSX.Element | null {
  const hint = coach.hint.value;

  return hint ? (
    <aside class="hint-card" aria-label="Hint">
      <Icon name="bulb" />
      <p aria-live="polite">{hint.text}</p>
      <div class="hint-buttons">
        <button class="plain" onClick={() => coach.learn(hint.name)}>
          Got it
        </button>
        <button class="plain" onClick={toggleHints}>
          No more hints
        </button>
      </div>
    </aside>
  ) : null;
}
