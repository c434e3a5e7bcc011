import "./note.css";

import type { ComponentChildren, JSX } from "preact";

import { Icon } from "./icon";

/** Something that the player should know before he goes on. */
export function Note({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="note">
      <Icon name="warning" />
      <p>{children}</p>
    </div>
  );
}

/** Why something failed. Without a text it is nothing. */
export function Problem({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? (
    <div role="alert">
      <Note>{text}</Note>
    </div>
  ) : null;
}
