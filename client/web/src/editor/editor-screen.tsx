import "./editor.css";

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Connection } from "../net/connection";
import { explain } from "../net/messages";
import { Logo } from "../ui/icon";
import { Problem } from "../ui/note";
import { AREA_LAYOUTS } from "./areas";
import { Canvas } from "./canvas/canvas";
import { Workbench } from "./canvas/workbench";
import { takeErrand } from "./entrance";
import { freeTable } from "./free-table";
import type { EditorProps } from "./layout";
import { Threshold } from "./threshold";
import { BarActions } from "./panels";
import { keepChecking, ProblemsButton } from "./problems";
import { openEditor, untilAnswered } from "./requests";
import { SidePanel } from "./side-panel";
import { Editor } from "./state/editor";
import { Keeper } from "./state/keeper";
import { Prompt, ToolStrip } from "./strips";

// For errands. The editor is one script, so other screens import no other file of it on demand.
export { openFiles } from "./files/opening";
export { surprise } from "./panels/surprise";

const NOT_KEPT =
  "This browser’s storage is full or blocked, so the draft will be lost if the page is closed. Save it or download it.";

interface Running {
  bench: Workbench;
  keeper: Keeper;
}

function Bar({ editor }: EditorProps): JSX.Element {
  const title = editor.draft.value.title || "New scenario";
  const state = editor.unsaved.value || editor.origin.value.revision === 0 ? "Draft" : "Saved";

  useEffect(() => {
    document.title = `${title} · Sandtable`;
    return () => (document.title = "Sandtable");
  }, [title]);

  return (
    <header class="editor-bar">
      <a class="editor-home" href="#">
        <Logo size={30} />
        Home
      </a>
      <div class="bar-title grow">
        <h1>{title}</h1>
        <span class="quiet">{`${state} · ${editor.system.value.title}`}</span>
      </div>
      <ProblemsButton editor={editor} />
      <BarActions editor={editor} />
    </header>
  );
}

function StorageWarning({ keeper }: { keeper: Keeper }): JSX.Element {
  return <Problem text={keeper.failing.value ? NOT_KEPT : undefined} />;
}

/** Shows the editor as soon as the errand has opened something, so that the draft before it is never glimpsed. */
async function run(connection: Connection, leaving: AbortSignal, show: (running: Running) => void): Promise<void> {
  const errand = takeErrand();
  const kit = await untilAnswered(
    () => openEditor(connection),
    () => !leaving.aborted,
  );
  if (leaving.aborted) return;

  const editor = new Editor(connection, kit);
  const layout = computed(() => AREA_LAYOUTS[editor.system.value.layout] ?? freeTable(editor.system.value));
  const running = { bench: new Workbench(editor, layout), keeper: new Keeper(editor) };
  const stops = [running.keeper.start(), running.bench.start(), keepChecking(editor)];
  leaving.addEventListener("abort", () => stops.forEach((stop) => stop()));

  const before = editor.work.peek();
  const stopWatching = editor.work.subscribe((work) => work !== before && show(running));
  try {
    await errand?.(editor);
  } catch (error) {
    if (editor.work.peek() === before) throw error;
    editor.say(explain(error));
  } finally {
    stopWatching();
  }
  show(running);
}

export function EditorScreen({ connection }: { connection: Connection }): JSX.Element {
  const [running, setRunning] = useState<Running>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const leaving = new AbortController();
    run(connection, leaving.signal, setRunning).catch((error) => setProblem(explain(error)));
    return () => leaving.abort();
  }, [connection]);

  if (!running) return <Threshold problem={problem} />;
  const { bench, keeper } = running;

  return (
    <div class="game editor">
      <Bar editor={bench.editor} />
      <StorageWarning keeper={keeper} />
      <main class="editor-main">
        <Prompt bench={bench} />
        <Canvas bench={bench} />
        <ToolStrip bench={bench} />
        <SidePanel bench={bench} />
      </main>
    </div>
  );
}
