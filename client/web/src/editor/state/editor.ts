import { create } from "@bufbuild/protobuf";
import { batch, computed, signal } from "@preact/signals";

import { type Draft, DraftSchema, type Problem, type Subject } from "../../../generated/wire/draft_pb";
import { type EditorKit, SystemKitSchema } from "../../../generated/wire/library_pb";
import { type Table, TableSchema } from "../../../generated/wire/table_pb";
import { Camera } from "../../game/board/camera";
import { type Connection, randomId } from "../../net/connection";
import type { RequestBody } from "../../net/messages";
import type { Shape, Tool } from "../layout";
import { type Answer, askEditor } from "../requests";
import { begun, changed, type History, redone, undone } from "./history";
import { revised } from "./revise";

/** The member's own scenario in the library that a draft will be saved as. */
export interface Origin {
  scenario: string;
  /** 0 until it has been saved once. */
  revision: number;
}

/** A draft, and all that is kept with it. */
export interface Work {
  readonly id: string;
  readonly history: History<Draft>;
  readonly origin: Origin;
  /** The draft as it was opened or last saved. Until it differs from that, nothing is lost by leaving it. */
  readonly safe: Draft | undefined;
}

/** The tab that holds the layout's palette and inspector. */
export const TABLE_TAB = "table";
export const PROBLEMS_TAB = "problems";

const NO_TABLE = create(TableSchema);
const NO_SYSTEM = create(SystemKitSchema);

function newWork(draft: Draft, origin: Origin = { scenario: randomId(), revision: 0 }): Work {
  return { id: randomId(), history: begun(draft), origin, safe: draft };
}

/** Everything that the editor's screen shows. A draft is never altered in place: `change` makes the next one. */
export class Editor {
  readonly work = signal(newWork(create(DraftSchema)));

  readonly draft = computed(() => this.work.value.history.present);
  readonly table = computed(() => this.draft.value.table ?? NO_TABLE);
  readonly origin = computed(() => this.work.value.origin);
  readonly unsaved = computed(() => this.draft.value !== this.work.value.safe);
  readonly canUndo = computed(() => this.work.value.history.past.length > 0);
  readonly canRedo = computed(() => this.work.value.history.future.length > 0);
  readonly system = computed(
    () => this.kit.systems.find(({ system }) => system === this.draft.value.system) ?? NO_SYSTEM,
  );

  /** The server's latest word, and the draft that it is about. */
  readonly report = signal<{ draft: Draft; problems: Problem[] } | undefined>(undefined);
  readonly problems = computed(() => this.report.value?.problems ?? []);
  /** Whether the problems are those of the draft as it now is. */
  readonly checked = computed(() => this.report.value?.draft === this.draft.value);

  readonly selection = signal<Subject | undefined>(undefined);
  /** What is being dragged, as it would lie if it were let go. The draft changes only then. */
  readonly carried = signal<readonly Shape[]>([]);
  /** With none in hand, the pointer selects, moves and reshapes. */
  readonly tool = signal<Tool | undefined>(undefined);
  readonly tab = signal(TABLE_TAB);
  /** A passing word to the user, shown over the table. */
  readonly notice = signal<string | undefined>(undefined);
  readonly camera = new Camera();

  constructor(
    readonly connection: Connection,
    readonly kit: EditorKit,
  ) {
    const blank = kit.systems[0]?.blank;
    if (blank) this.open(blank);
  }

  /** Gives the reply's value. It rejects if the line is down. */
  ask<Body extends RequestBody>(body: Body): Promise<Answer<Body>> {
    return askEditor(this.connection, body);
  }

  /** `alter` is given a copy to alter. Changes that follow one another with the same `key` are undone as one. */
  change(alter: (draft: Draft) => void, key?: string): void {
    this.replace(revised(this.draft.peek(), alter), key);
  }

  changeTable(alter: (table: Table) => void, key?: string): void {
    this.change((draft) => alter((draft.table ??= create(TableSchema))), key);
  }

  /** Puts another draft in its place, as a step that can be undone. */
  replace(draft: Draft, key?: string): void {
    this.step((history) => changed(history, draft, key, performance.now()));
  }

  undo(): void {
    this.step(undone);
  }

  redo(): void {
    this.step(redone);
  }

  /** Starts on another scenario: without an origin, a new one. An unsaved draft is put by, not dropped. */
  open(draft: Draft, origin?: Origin): void {
    this.resume(newWork(draft, origin));
  }

  resume(work: Work): void {
    batch(() => {
      this.work.value = work;
      this.report.value = this.selection.value = this.tool.value = this.notice.value = undefined;
    });
  }

  /** `draft` is the one that was sent, since he may have gone on editing. */
  markSaved(draft: Draft, origin: Origin): void {
    const work = this.work.peek();
    const { past, present, future } = work.history;
    if ([present, ...past, ...future].includes(draft)) {
      this.work.value = { ...work, history: { past, present, future }, origin, safe: draft };
    }
  }

  select(subject: Subject | undefined): void {
    this.selection.value = subject;
  }

  say(text: string): void {
    this.notice.value = text;
  }

  private step(next: (history: History<Draft>) => History<Draft>): void {
    const work = this.work.peek();
    const history = next(work.history);
    if (history !== work.history) this.work.value = { ...work, history };
  }
}
