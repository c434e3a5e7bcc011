// The way into the editor. Other screens import only this, requests.ts and shelf.ts, so that the rest is loaded when wanted.
import { EDITOR_HASH } from "../club/links";
import { markOwnDraft } from "./shelf";
import type { Editor } from "./state/editor";

export type Errand = (editor: Editor) => void | Promise<void>;

let waiting: Errand | undefined;

/** The errand runs once the editor is ready, and its failure is shown there. Without one, the last draft is resumed. */
export function enterEditor(errand?: Errand): void {
  waiting = errand;
  location.hash = EDITOR_HASH;
}

/** Goes on with one of the `keptDrafts`. */
export function resumeDraft(id: string): void {
  markOwnDraft(id);
  enterEditor();
}

export function takeErrand(): Errand | undefined {
  const errand = waiting;
  waiting = undefined;
  return errand;
}
