import "./files.css";

import type { JSX } from "preact";

import { useDroppedFiles } from "../../ui/dropped-files";
import { Icon } from "../../ui/icon";
import type { EditorProps } from "../layout";
import { openFiles, opening } from "./opening";

/** The whole window takes files. */
export function DropZone({ editor }: EditorProps): JSX.Element | null {
  const hovering = useDroppedFiles((files) => {
    const now = opening.peek();
    if (now?.is === "short" && files[0]?.type.startsWith("image/")) now.supply(files[0]);
    else void openFiles(editor, files);
  });

  return hovering ? (
    <div class="drop-zone">
      <p class="row paper">
        <Icon name="upload" /> Drop a scenario, a roster, a map or a picture
      </p>
    </div>
  ) : null;
}
