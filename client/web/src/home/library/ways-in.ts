// The ways from the home page into the editor.
import type { Draft, DraftReport } from "../../../generated/wire/draft_pb";
import { enterEditor } from "../../editor/entrance";
import { NAME_CHARACTERS } from "../../ui/form";
import { findInLibrary } from "./use-library";

const COPY = " (copy)";

export function draftIn({ draft, problems }: DraftReport): Draft {
  if (!draft) throw new Error(problems[0]?.text ?? "The scenario cannot be opened.");
  return draft;
}

export function startBlank(blank: Draft): void {
  enterEditor((editor) => editor.open(blank));
}

export function startSurprise(blank: Draft): void {
  enterEditor(async (editor) => {
    editor.open(blank);
    await (await import("../../editor/editor-screen")).surprise(editor);
  });
}

export function startFromFiles(blank: Draft, files: readonly File[]): void {
  enterEditor(async (editor) => {
    editor.open(blank);
    void (await import("../../editor/editor-screen")).openFiles(editor, files);
  });
}

export function startCopy(scenario: string): void {
  enterEditor(async (editor) => {
    const draft = draftIn(await editor.ask({ case: "openScenario", value: { scenario } }));
    const title = [...draft.title].slice(0, NAME_CHARACTERS - COPY.length).join("");
    editor.open({ ...draft, title: title.trimEnd() + COPY });
  });
}

export function startEditing(scenario: string): void {
  enterEditor(async (editor) => {
    // In this order, a saving in between makes the revision too old, and is not overwritten.
    const revision = (await findInLibrary(editor.connection, scenario))?.revision ?? 0;
    editor.open(draftIn(await editor.ask({ case: "openScenario", value: { scenario } })), { scenario, revision });
  });
}
