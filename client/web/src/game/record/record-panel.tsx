import "./record.css";

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { FileKind } from "../../../generated/wire/record_pb";
import { useTask } from "../../net/hooks";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import type { Session } from "../session";
import { download } from "./files";
import { LuckReport } from "./luck";

export function openReplay(session: Session): void {
  batch(() => {
    session.dialog.value = undefined;
    session.replaying.value = true;
  });
}

/** The ways to look back over the game, and to take it away. */
export function RecordButtons({ session }: { session: Session }): JSX.Element {
  const task = useTask();
  const [saved, setSaved] = useState("");

  function save(kind: FileKind): void {
    task.run(async () => {
      setSaved("");
      setSaved(await download(session.connection, kind));
    });
  }

  return (
    <div class="record-buttons">
      <button onClick={() => openReplay(session)}>
        <Icon name="play" /> Replay
      </button>
      <button onClick={() => save(FileKind.REPORT)}>
        <Icon name="download" /> {session.isCampaign.value ? "Diary" : "Battle report"}
      </button>
      <button onClick={() => save(FileKind.LOSSES)}>
        <Icon name="download" /> Losses (CSV)
      </button>
      <button onClick={() => save(FileKind.EXPORT)}>
        <Icon name="download" /> Export the game
      </button>
      <p class="quiet" aria-live="polite">
        {task.busy ? "Making the file…" : saved && `${saved} is in your downloads.`}
      </p>
      <Problem text={task.problem} />
    </div>
  );
}

export function RecordPanel({ session }: { session: Session }): JSX.Element {
  return (
    <div class="stack">
      {!session.isCampaign.value && <LuckReport session={session} />}
      <p class="quiet">
        The {session.isCampaign.value ? "diary" : "battle report"} is one page to print or send, and the losses open in
        a spreadsheet. An export lets anyone check the dice, or take the game to another club’s server.{" "}
        {!session.game.view.value?.result && "Until the game is over, each holds only what you know."}
      </p>
      <RecordButtons session={session} />
    </div>
  );
}
