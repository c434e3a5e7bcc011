// "Open a file": whatever is chosen together is read into one draft, which then takes the editor's place in one step.
import { signal } from "@preact/signals";

import type { Problem } from "../../../generated/wire/draft_pb";
import { INCH } from "../../game/board/geometry";
import { explain } from "../../net/connection";
import { startScaling } from "../free-table/picture-tools";
import type { Editor } from "../state/editor";
import { revised } from "../state/revise";
import { kindOf, type KindOfFile } from "./file-kinds";
import { FaultyFile, missingPicture, readMap, readPicture, readRoster, readScenario, type Reading } from "./reading";

export const USUAL_SQUARE = 2 * INCH;

/** So that a map can be read again at another scale. */
export interface ChosenMap {
  file: File;
  square: number;
}

export type Opening =
  | { is: "busy"; name: string; sent?: number; cancel: () => void }
  | { is: "failed"; name: string; reason?: string; problems: Problem[]; map?: ChosenMap }
  | { is: "doubtful"; name: string; problems: Problem[]; goOn: () => void }
  | { is: "short"; picture: string; supply: (file: File) => void; doWithout: () => void }
  | { is: "done"; name: string; notes: string[]; map?: ChosenMap };

export const opening = signal<Opening | undefined>(undefined);

class Job {
  private readonly files = new Map<KindOfFile, File>();
  private readonly stopper = new AbortController();
  private inHand?: File;

  constructor(
    private readonly editor: Editor,
    private readonly square: number,
  ) {}

  start(chosen: readonly File[]): Promise<void> {
    return this.attempt(async () => {
      for (const file of chosen) await this.sort(file);

      const scenario = this.take("scenario");
      const unchanged = { draft: this.editor.draft.peek(), notes: [], problems: [] };
      const reading = scenario ? await readScenario(this.editor, scenario) : unchanged;

      const { problems } = reading;
      if (!scenario || problems.every(({ warning }) => warning)) return this.finish(reading);

      const goOn = (): void => void this.attempt(() => this.finish(reading));
      this.show({ is: "doubtful", name: scenario.name, problems, goOn });
    });
  }

  private async sort(file: File): Promise<void> {
    this.inHand = file;
    const kind = await kindOf(file);
    const rival = this.files.get(kind);

    if (rival) throw new Error(`${rival.name} is a ${kind} too. Open one at a time.`);
    this.files.set(kind, file);
  }

  /** The picture is last, so that none is stored for files that prove bad. */
  private async finish(start: Reading): Promise<void> {
    const { editor } = this;
    const awaited = missingPicture(start.draft);
    const [scenario, isMapped] = [this.files.get("scenario"), this.files.has("map")];
    if (scenario && awaited !== undefined && !isMapped && !this.files.has("picture"))
      return this.askFor(awaited, start);

    const watcher = { signal: this.stopper.signal, onProgress: (sent: number) => this.showBusy(sent) };
    let reading = start;

    const map = this.take("map");
    if (map) reading = await readMap(editor, reading, map, this.square, watcher);
    const roster = this.take("roster");
    if (roster) reading = await readRoster(editor, reading, roster);
    const picture = this.take("picture");
    if (picture) reading = await readPicture(editor, reading, picture, watcher);
    this.stopper.signal.throwIfAborted();

    editor.select(undefined);
    editor.replace(reading.draft);

    const name = (scenario ?? map ?? roster)?.name;
    this.show(name ? { is: "done", name, notes: reading.notes, map: this.chosenMap() } : undefined);
    if (picture && awaited === undefined) startScaling(editor);
  }

  private askFor(picture: string, reading: Reading): void {
    const draft = revised(reading.draft, ({ table }) => delete table?.backdrop);

    this.show({
      is: "short",
      picture,
      supply: (file) => {
        this.files.set("picture", file);
        void this.attempt(() => this.finish(reading));
      },
      doWithout: () => void this.attempt(() => this.finish({ ...reading, draft })),
    });
  }

  private take(kind: KindOfFile): File | undefined {
    this.stopper.signal.throwIfAborted();

    const file = this.files.get(kind);
    if (file) {
      this.inHand = file;
      this.showBusy();
    }
    return file;
  }

  private chosenMap(): ChosenMap | undefined {
    const file = this.files.get("map");
    return file && { file, square: this.square };
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const problems = error instanceof FaultyFile ? error.problems : [];
      this.show({
        is: "failed",
        name: this.inHand?.name ?? "The file",
        reason: problems.length > 0 ? undefined : explain(error),
        problems,
        map: explain(error).includes("Choose a square") ? this.chosenMap() : undefined,
      });
    }
  }

  private showBusy(sent?: number): void {
    const cancel = (): void => {
      this.show(undefined);
      this.stopper.abort();
    };
    this.show({ is: "busy", name: this.inHand?.name ?? "", sent, cancel });
  }

  private show(next: Opening | undefined): void {
    if (!this.stopper.signal.aborted) opening.value = next;
  }
}

export function cancelOpening(): void {
  const now = opening.peek();
  if (now?.is === "busy") now.cancel();
  opening.value = undefined;
}

/** It tells how it goes in `opening`, and never rejects. */
export function openFiles(editor: Editor, files: readonly File[], square = USUAL_SQUARE): Promise<void> {
  cancelOpening();
  return new Job(editor, square).start(files);
}
