import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Connection } from "../net/connection";
import { AREA_TABS } from "./areas";
import { takeErrand } from "./entrance";
import { BarActions, PANEL_TABS } from "./panels";
import { openEditor, untilAnswered } from "./requests";
import { Editor } from "./state/editor";

export function EditorScreen({ connection }: { connection: Connection }): JSX.Element | null {
  const [editor, setEditor] = useState<Editor>();

  useEffect(() => {
    void untilAnswered(() => openEditor(connection)).then(async (kit) => {
      const made = new Editor(connection, kit);
      await takeErrand()?.(made);
      setEditor(made);
    });
  }, [connection]);

  if (!editor) return null;
  return (
    <main class="stack">
      <BarActions editor={editor} />
      {[...AREA_TABS, ...PANEL_TABS].map(({ Page, shown }) => (shown?.(editor) ?? true) && <Page editor={editor} />)}
    </main>
  );
}
