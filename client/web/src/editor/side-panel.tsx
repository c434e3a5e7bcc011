import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Icon } from "../ui/icon";
import { AREA_TABS } from "./areas";
import type { BenchProps } from "./canvas/workbench";
import type { Shape } from "./layout";
import { PANEL_TABS } from "./panels";
import { ProblemList, ProblemWords } from "./problems";
import { PROBLEMS_TAB, TABLE_TAB } from "./state/editor";
import { sameSubject } from "./state/subjects";

const TURN_DEGREES = 15;

function Inspector({ bench, shape }: BenchProps & { shape: Shape }): JSX.Element {
  const { editor } = bench;
  const layout = bench.layout.value;
  const problems = editor.problems.value.filter(({ subject }) => sameSubject(subject, shape.subject));

  return (
    <section class="editor-inspector paper stack" aria-label="Selected">
      <div class="row">
        <h2 class="grow">{shape.name}</h2>
        <button class="square plain" aria-label="Close" onClick={() => editor.select(undefined)}>
          <Icon name="close" />
        </button>
      </div>
      <div class="row shape-buttons">
        <button onClick={() => bench.remove()}>
          <Icon name="bin" />
          Delete
        </button>
        {layout.duplicate && (
          <button onClick={() => bench.duplicate()}>
            <Icon name="copy" />
            Copy
          </button>
        )}
        {layout.duplicate &&
          shape.form !== "spot" &&
          (["left", "right"] as const).map((way) => (
            <button
              class="square"
              aria-label={`Turn ${way}`}
              title={`Turn ${way}`}
              onClick={() => bench.turn(way === "left" ? -TURN_DEGREES : TURN_DEGREES)}
            >
              <Icon name={`turn-${way}`} />
            </button>
          ))}
      </div>
      <layout.Inspector editor={editor} subject={shape.subject} />
      {/* Last, so that no field moves as they come and go. */}
      {problems.map((problem) => (
        <ProblemWords problem={problem} />
      ))}
    </section>
  );
}

function TablePage({ bench }: BenchProps): JSX.Element {
  const { editor } = bench;
  const shape = bench.selected.value;
  const Page = editor.tool.value?.Page ?? (shape ? undefined : bench.layout.value.Palette);

  if (Page) return <Page editor={editor} />;
  return <>{shape && <Inspector key={JSON.stringify(shape.subject)} bench={bench} shape={shape} />}</>;
}

/** Beside the table, or on a narrow screen a sheet below it, which a tap on the open tab folds away. */
export function SidePanel({ bench }: BenchProps): JSX.Element {
  const { editor } = bench;
  const tabs = [...AREA_TABS, ...PANEL_TABS].filter((tab) => tab.shown?.(editor) ?? true);
  const open = tabs.find(({ name }) => name === editor.tab.value);
  const current = open?.name ?? (editor.tab.value === PROBLEMS_TAB ? PROBLEMS_TAB : TABLE_TAB);
  const tableTab = { name: TABLE_TAB, label: bench.layout.value.tabLabel, icon: "map" as const };
  const inspecting = current === TABLE_TAB && bench.selected.value !== undefined;
  const page = `${current} ${inspecting} ${editor.tool.value?.Page ? editor.tool.value.id : ""}`;
  const [folded, fold] = useState<string>();

  function choose(name: string): void {
    fold(name === current && !inspecting && folded !== page ? page : undefined);
    if (name === TABLE_TAB) editor.select(undefined);
    else editor.tool.value = undefined;
    editor.tab.value = name;
  }

  return (
    <aside class="editor-panel" data-folded={folded === page} data-tab={current}>
      <nav class="tabs editor-tabs" aria-label="Panels">
        {[tableTab, ...tabs].map(({ name, label, icon }) => (
          <button aria-current={name === current} onClick={() => choose(name)}>
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </nav>
      <div key={page} class="editor-page stack">
        {open && <open.Page editor={editor} />}
        {current === TABLE_TAB && <TablePage bench={bench} />}
        {current === PROBLEMS_TAB && <ProblemList bench={bench} tabs={tabs} />}
      </div>
    </aside>
  );
}
