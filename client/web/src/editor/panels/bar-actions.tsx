import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Problem } from "../../../generated/wire/draft_pb";
import { narrowScreen } from "../../game/state/media";
import { Fairness } from "../../home/fairness";
import { explain } from "../../net/connection";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { DropZone } from "../files/drop-zone";
import { FilesDialog } from "../files/files-dialog";
import { OpeningDialog } from "../files/opening-dialog";
import type { EditorProps } from "../layout";
import { ErrorsDialog, errorsIn } from "./errors-dialog";
import { SaveAndPlay } from "./saving";
import { surprise, SurpriseStrip } from "./surprise";

/** At the right of the top bar. */
export function BarActions({ editor }: EditorProps): JSX.Element {
  const [open, setOpen] = useState<"more" | "files" | "fairness" | Problem[]>();
  const close = (): void => setOpen(undefined);
  const fail = (error: unknown): void => editor.say(explain(error));

  function surpriseMe(): void {
    close();
    surprise(editor).catch(fail);
  }

  function askIfFair(): void {
    close();
    errorsIn(editor).then((errors) => setOpen(errors.length > 0 ? errors : "fairness"), fail);
  }

  const extras = (
    <>
      <button class="plain" onClick={surpriseMe}>
        <Icon name="die" /> Surprise me
      </button>
      <button class="plain" onClick={askIfFair}>
        <Icon name="scales" /> Is this fair?
      </button>
      <button class="plain" onClick={() => setOpen("files")}>
        <Icon name="file" /> Files
      </button>
    </>
  );

  return (
    <>
      {narrowScreen.value ? (
        <button class="plain bar-more" onClick={() => setOpen("more")}>
          <Icon name="more" /> <span class="bar-word">More</span>
        </button>
      ) : (
        extras
      )}
      <SaveAndPlay editor={editor} />

      {open === "more" && (
        <Dialog title="More" onClose={close}>
          <div class="panel-menu">{extras}</div>
        </Dialog>
      )}
      {open === "files" && <FilesDialog editor={editor} onClose={close} />}
      {open === "fairness" && (
        <Dialog title="Is this fair?" class="fairness-dialog" onClose={close}>
          <Fairness connection={editor.connection} scenario={editor.draft.value} settings={[]} startAtOnce />
        </Dialog>
      )}
      {Array.isArray(open) && <ErrorsDialog editor={editor} errors={open} onClose={close} />}

      <SurpriseStrip editor={editor} />
      <OpeningDialog editor={editor} />
      <DropZone editor={editor} />
    </>
  );
}
