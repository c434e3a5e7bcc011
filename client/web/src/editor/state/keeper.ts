import { signal, untracked } from "@preact/signals";

import { randomId } from "../../net/random";
import {
  discardDraft,
  keepDraft,
  type KeptDraft,
  keptDraft,
  keptDrafts,
  markOwnDraft,
  ownDraft,
  shelfChanges,
} from "../shelf";
import type { Editor, Work } from "./editor";
import { packed, unpacked, withoutHistory } from "./packing";

const WRITE_DELAY_MS = 250;

// Other tabs may have these open, and would want them after a reload.
const SAVED_DRAFTS_KEPT = 3;

/** Keeps the editor's work on the shelf, and in step with any other tab that has the same work open. */
export class Keeper {
  /** The browser's storage is full or refused. */
  readonly failing = signal(false);

  private written: { work: Work; stamp: string } | undefined;
  private waiting: Work | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly editor: Editor) {}

  /** Takes up this tab's draft, or else the latest. Returns the way to stop. */
  start(): () => void {
    const drafts = keptDrafts(this.member);
    const last = drafts.find(({ id }) => id === ownDraft()) ?? drafts[0];
    if (last && !this.adopt(last)) this.editor.say(`The draft of “${last.title}” was damaged, and cannot be opened.`);

    const flush = (): void => this.flush();
    const events = new AbortController();
    for (const name of ["pagehide", "beforeunload", "visibilitychange", "blur"]) {
      addEventListener(name, flush, { capture: true, signal: events.signal });
    }
    const stops = [
      this.editor.work.subscribe((work) => this.follow(work)),
      shelfChanges.subscribe(() => this.catchUp()),
    ];

    return () => {
      stops.forEach((stop) => stop());
      events.abort();
      flush();
    };
  }

  private get member(): string {
    return this.editor.connection.member.peek()?.id ?? "";
  }

  private adopt(kept: KeptDraft): boolean {
    const work = unpacked(kept);
    if (!work) return false;

    this.written = { work, stamp: kept.stamp };
    markOwnDraft(work.id);
    this.editor.resume(work);
    return true;
  }

  private follow(work: Work): void {
    if (work === this.written?.work) return;

    const before = this.waiting ?? this.written?.work;
    if (before && before.id !== work.id) {
      this.flush();
      const { present } = before.history;
      if (present !== before.safe) this.editor.say(`Your draft of “${present.title}” is kept on the home page.`);
    }

    this.waiting = work;
    this.timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  private changedElsewhere(id: string): KeptDraft | undefined {
    const kept = this.written?.work.id === id ? keptDraft(id) : undefined;
    return kept?.stamp === this.written?.stamp ? undefined : kept;
  }

  private catchUp(): void {
    const kept = !this.waiting && this.changedElsewhere(this.editor.work.peek().id);
    if (kept && this.adopt(kept)) this.editor.say("This draft was changed in another tab, and is now the same here.");
  }

  private flush(): void {
    const { waiting } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!waiting) return;

    const clashes = this.changedElsewhere(waiting.id) !== undefined;
    const work = clashes ? { ...waiting, id: randomId() } : waiting;
    const kept = packed(work, this.member);

    if (this.written?.work.id !== work.id) this.tidyShelf(work.id);
    this.written = { work, stamp: kept.stamp };
    this.waiting = undefined;
    this.failing.value = !keepDraft(kept) && !keepDraft(withoutHistory(kept));
    markOwnDraft(work.id);

    if (clashes && this.editor.work.peek() === waiting) {
      this.editor.work.value = work;
      this.editor.say("Another tab changed this draft at the same time. Both are kept on the home page.");
    }
  }

  /** Makes room, without losing any unsaved draft. */
  private tidyShelf(ownId: string): void {
    const others = untracked(() => keptDrafts(this.member)).filter(({ id }) => id !== ownId);
    const spare = others.filter(({ unsaved }) => !unsaved).slice(SAVED_DRAFTS_KEPT);

    for (const kept of others.slice(1)) {
      if (spare.includes(kept)) discardDraft(kept.id);
      else if (kept.steps.length > 1) keepDraft(withoutHistory(kept));
    }
  }
}
