// What the server finds wrong with the draft: marked on the table, counted in the bar, and listed.
import { create } from "@bufbuild/protobuf";
import { computed } from "@preact/signals";
import type { JSX } from "preact";

import { type Problem, ProblemSchema } from "../../generated/wire/draft_pb";
import { boxAround, centreOf, type Spot } from "../game/board/geometry";
import type { Tag } from "../game/board/tags";
import { explain } from "../net/messages";
import { Icon } from "../ui/icon";
import { within } from "./canvas/figures";
import { tagBeside } from "./canvas/tags";
import type { BenchProps, Workbench } from "./canvas/workbench";
import type { EditorProps, Tab } from "./layout";
import { type Editor, PROBLEMS_TAB, TABLE_TAB } from "./state/editor";
import { keepAsking } from "./state/following";

const CHECK_DELAY_MS = 300;
const RING_PX = 21;

// More words than this would hide the table. The rest are still ringed.
const MOST_TAGS = 4;

/** Returns the way to stop. */
export function keepChecking(editor: Editor): () => void {
  // The same draft may be opened twice, and its problems are forgotten in between.
  const workId = computed(() => editor.work.value.id);
  const question = computed(() => ({ draft: editor.draft.value, workId: workId.value }));

  return keepAsking(question, {
    delayMs: CHECK_DELAY_MS,
    ask: ({ draft }) => editor.ask({ case: "checkDraft", value: { draft } }),
    answered: ({ problems }, { draft }) => (editor.report.value = { draft, problems }),
    refused: (error, { draft }) =>
      (editor.report.value = { draft, problems: [create(ProblemSchema, { text: explain(error) })] }),
  });
}

function placeOf(bench: Workbench, { at, subject }: Problem): Spot | undefined {
  const points = at ? [at] : bench.shapeOf(subject)?.points;
  return points?.length ? within(centreOf(boxAround(points)), bench.size) : undefined;
}

/** They are put away during a drag, which may be mending one. */
function marked(bench: Workbench): { problem: Problem; at: Spot }[] {
  const { problems, carried } = bench.editor;

  return (carried.value.length > 0 ? [] : problems.value).flatMap((problem) => {
    const at = placeOf(bench, problem);
    return at ? [{ problem, at }] : [];
  });
}

export function problemTags(bench: Workbench): Tag[] {
  return marked(bench)
    .slice(0, MOST_TAGS)
    .map(({ problem: { text, warning }, at }, index) =>
      tagBeside(bench.editor.camera, [at], RING_PX + 4, {
        text,
        look: warning ? "paper" : "danger",
        optional: index > 0,
      }),
    );
}

export function ProblemMarks({ bench }: BenchProps): JSX.Element {
  return (
    <g aria-hidden="true">
      {marked(bench).map(({ problem, at }) => {
        const { x, y } = bench.editor.camera.toScreen(at);
        return (
          <g class="problem-mark" data-warning={problem.warning} transform={`translate(${x} ${y})`}>
            <circle r={RING_PX} />
            <circle r={RING_PX} />
            <path d="M17-28 7-9h20zM17-21v5m0 3.5v.1" />
          </g>
        );
      })}
    </g>
  );
}

function verdictOf(problems: readonly Problem[]): { look: string; count?: number; words: string } {
  const errors = problems.filter(({ warning }) => !warning).length;
  if (errors > 0) return { look: "errors", count: errors, words: "to mend" };
  if (problems.length > 0) return { look: "warnings", count: problems.length, words: "to look at" };
  return { look: "ready", words: "Ready to play" };
}

export function ProblemsButton({ editor }: EditorProps): JSX.Element {
  const { look, count, words } = editor.report.value
    ? verdictOf(editor.problems.value)
    : { look: "unknown", count: undefined, words: "Checking…" };
  const open = editor.tab.value === PROBLEMS_TAB;

  return (
    <button
      class="verdict"
      data-look={look}
      data-checked={editor.checked.value}
      aria-expanded={open}
      onClick={() => (editor.tab.value = open ? TABLE_TAB : PROBLEMS_TAB)}
    >
      <Icon name={count ? "warning" : look === "ready" ? "tick" : "clock"} />
      {count} <span class="bar-word">{words}</span>
    </button>
  );
}

export function ProblemWords({ problem: { text, mend, warning } }: { problem: Problem }): JSX.Element {
  return (
    <span class="problem-words" data-warning={warning}>
      <Icon name="warning" />
      <span>
        <b>{text}</b> {mend}
      </span>
    </span>
  );
}

function goTo(bench: Workbench, problem: Problem, tabs: readonly Tab[]): void {
  const { editor } = bench;
  const { subject } = problem;
  const at = placeOf(bench, problem);

  editor.tool.value = undefined;
  editor.select(subject);
  if (at) bench.reveal([at]);

  const tab = subject && !bench.shapeOf(subject) ? tabs.find((tab) => tab.mends?.(subject)) : undefined;
  editor.tab.value = tab?.name ?? TABLE_TAB;
}

export function ProblemList({ bench, tabs }: BenchProps & { tabs: readonly Tab[] }): JSX.Element {
  const problems = bench.editor.problems.value;

  return (
    <section class="editor-group">
      <h2>Problems</h2>
      {problems.length === 0 && <p class="quiet">{bench.editor.report.value ? "There are none." : "Checking…"}</p>}
      {problems.map((problem) => (
        <button class="problem-line" onClick={() => goTo(bench, problem, tabs)}>
          <ProblemWords problem={problem} />
        </button>
      ))}
    </section>
  );
}
