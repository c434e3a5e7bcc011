import type { Editor } from "../state/editor";

/** Asks for two points on the backdrop, and the distance between them. */
export function startScaling(editor: Editor): void {
  editor.tool.value = { id: "scale", hint: "Tap two points whose distance apart you know." };
}
