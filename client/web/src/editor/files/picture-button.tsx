import type { JSX } from "preact";

import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import type { EditorProps } from "../layout";
import { openFiles } from "./opening";

/** On a tablet it also offers the camera. */
export function PictureButton({ editor }: EditorProps): JSX.Element {
  return (
    <FileButton accept="image/*" onFiles={(files) => void openFiles(editor, files)}>
      <Icon name="picture" /> {editor.table.value.backdrop?.picture ? "Another picture" : "Use a photograph"}
    </FileButton>
  );
}
