// Save and Play. Each asks only what it must, and most often nothing.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ScenarioInfo } from "../../../generated/wire/club_pb";
import type { Problem as DraftProblem } from "../../../generated/wire/draft_pb";
import { RefusalCode } from "../../../generated/wire/envelope_pb";
import { enrol, needsName } from "../../club/identity";
import { clubSecret } from "../../club/saved-links";
import { findInLibrary } from "../../home/library/use-library";
import { NewGameDialog } from "../../home/new-game";
import { explain, isRefusal, randomId } from "../../net/connection";
import { useAnswer, useTask } from "../../net/hooks";
import { Dialog } from "../../ui/dialog";
import { NAME_CHARACTERS, NameField, onSubmit } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import type { EditorProps } from "../layout";
import type { Editor, Origin } from "../state/editor";
import { ErrorsDialog, errorsIn } from "./errors-dialog";

type Step =
  | { is: "errors"; errors: DraftProblem[] }
  | { is: "naming" }
  | { is: "renamed"; formerTitle: string }
  | { is: "refused"; reason: string }
  | { is: "failed"; reason: string }
  | { is: "playing"; scenario: ScenarioInfo };

function lacksTitle(editor: Editor): boolean {
  const { title } = editor.draft.peek();
  return title.trim() === "" || (editor.origin.peek().revision === 0 && title === editor.system.peek().blank?.title);
}

export function SaveAndPlay({ editor }: EditorProps): JSX.Element {
  const [step, setStep] = useState<Step>();
  const [thenPlay, setThenPlay] = useState(false);
  const [copyId, setCopyId] = useState(randomId);
  const task = useTask();
  const isSaved = editor.origin.value.revision > 0 && !editor.unsaved.value;

  async function store(origin: Origin, play: boolean): Promise<Step | undefined> {
    const draft = editor.draft.peek();

    try {
      const { info, revision } = await editor.ask({ case: "saveScenario", value: { ...origin, draft } });
      editor.markSaved(draft, { scenario: origin.scenario, revision });
      editor.say(`“${draft.title}” is in the club’s library.`);
      setCopyId(randomId());
      return play && info ? { is: "playing", scenario: info } : undefined;
    } catch (error) {
      const copyWouldDo = isRefusal(error, RefusalCode.STALE) || isRefusal(error, RefusalCode.NOT_ALLOWED);
      if (!copyWouldDo) throw error;
      return { is: "refused", reason: explain(error) };
    }
  }

  async function begin(play: boolean, named = false): Promise<Step | undefined> {
    const errors = await errorsIn(editor);
    const untitled = editor.draft.peek().title.trim() === "";
    if (errors.length > 0 && !untitled) return { is: "errors", errors };
    if (!named && (needsName(editor.connection) || lacksTitle(editor))) return { is: "naming" };

    const { info, revision } = (await findInLibrary(editor.connection, editor.origin.peek().scenario)) ?? {};
    if (info && revision === editor.origin.peek().revision) {
      if (!editor.unsaved.peek()) return play ? { is: "playing", scenario: info } : undefined;

      // A file or a surprise may have made it quite another scenario.
      if (info.title !== editor.draft.peek().title.trim()) return { is: "renamed", formerTitle: info.title };
    }
    return store(editor.origin.peek(), play);
  }

  function advance(next: () => Promise<Step | undefined>): void {
    task.run(() => next().then(setStep, (error) => setStep({ is: "failed", reason: explain(error) })));
  }

  function press(play: boolean): void {
    setThenPlay(play);
    advance(() => begin(play));
  }

  const close = (): void => setStep(undefined);
  const saveCopy = (): void => advance(() => store({ scenario: copyId, revision: 0 }, thenPlay));

  return (
    <>
      <button aria-busy={task.busy} onClick={() => press(false)}>
        {isSaved && <Icon name="tick" />}
        {isSaved ? "Saved" : "Save"}
      </button>
      <button class="go" aria-busy={task.busy} onClick={() => press(true)}>
        <Icon name="play" />
        Play
      </button>

      {step?.is === "errors" && <ErrorsDialog editor={editor} errors={step.errors} onClose={close} />}
      {step?.is === "naming" && (
        <NamingDialog editor={editor} onNamed={async () => setStep(await begin(thenPlay, true))} onClose={close} />
      )}
      {step?.is === "renamed" && (
        <Dialog title="One scenario, or two?" onClose={close}>
          <div class="stack panel-answers">
            <p>The library has this one as “{step.formerTitle}”, and its title has changed.</p>
            <button onClick={() => advance(() => store(editor.origin.peek(), thenPlay))}>
              Replace “{step.formerTitle}”
            </button>
            <button class="go" onClick={saveCopy}>
              Keep both
            </button>
          </div>
        </Dialog>
      )}
      {(step?.is === "refused" || step?.is === "failed") && (
        <Dialog title="It was not saved" onClose={close}>
          <div class="stack panel-answers">
            <Problem text={step.reason} />
            <p>Your draft is safe on this device.</p>
            <button class="go" onClick={step.is === "refused" ? saveCopy : () => press(thenPlay)}>
              {step.is === "refused" ? "Save as a copy" : "Try again"}
            </button>
          </div>
        </Dialog>
      )}
      {step?.is === "playing" && <PlayDialog editor={editor} scenario={step.scenario} onClose={close} />}
    </>
  );
}

function NamingDialog(props: EditorProps & { onNamed: () => Promise<void>; onClose: () => void }): JSX.Element {
  const { editor, onNamed, onClose } = props;
  const [title, setTitle] = useState(editor.draft.peek().title);
  const [name, setName] = useState("");
  const task = useTask();

  async function save(): Promise<void> {
    editor.change((draft) => (draft.title = title.trim()));
    await enrol(editor.connection, name, clubSecret.current.peek());
    await onNamed();
  }

  return (
    <Dialog title="Save to the club’s library" onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => task.run(save))}>
        <label class="field">
          <b>Its title</b>
          <input
            required
            pattern=".*\S.*"
            autocomplete="off"
            maxLength={NAME_CHARACTERS}
            value={title}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        {needsName(editor.connection) && <NameField name={name} onChange={setName} />}
        <Problem text={task.problem} />
        <button class="go large">Save the scenario</button>
      </form>
    </Dialog>
  );
}

function PlayDialog({
  editor,
  ...form
}: EditorProps & { scenario: ScenarioInfo; onClose: () => void }): JSX.Element | null {
  const bots = useAnswer(editor.connection, { case: "listGames", value: {} }).value?.bots;
  return bots ? <NewGameDialog connection={editor.connection} bots={bots} {...form} /> : null;
}
