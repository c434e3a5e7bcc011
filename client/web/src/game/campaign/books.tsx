// What a campaign keeps beside its map: the battles, the rolls of men and the diary.
import "./campaign.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { FileKind } from "../../../generated/wire/record_pb";
import type { Panel } from "../../../generated/wire/view_pb";
import { useTask } from "../../net/hooks";
import { Icon, type IconName } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { GridView } from "../parts/grid";
import { download } from "../record/files";
import type { DialogName, Session } from "../session";
import { BattleList } from "./battle-list";

export function bookOf({ game }: Session): Panel | undefined {
  return game.view.value?.panels.find(({ role }) => role === "book");
}

/** On the map, in place of the tools for a table. */
export function BookButtons({ session }: { session: Session }): JSX.Element {
  const book = bookOf(session);
  const opener = (opens: DialogName, icon: IconName, label: string): JSX.Element => (
    <button class="plain" onClick={() => (session.dialog.value = opens)}>
      <Icon name={icon} />
      <span class="kit-word">{label}</span>
    </button>
  );

  return (
    <>
      {opener("diary", "book", "Diary")}
      {book && opener("book", "team", book.title)}
    </>
  );
}

export function Book({ panel }: { panel: Panel }): JSX.Element {
  return (
    <div class="book-pages" tabIndex={0}>
      {panel.grids.map((grid) => (
        <div key={grid.title} class="paper campaign-page">
          <GridView grid={grid} />
        </div>
      ))}
    </div>
  );
}

export function Diary({ session }: { session: Session }): JSX.Element {
  const task = useTask();
  const [saved, setSaved] = useState("");
  const save = async (): Promise<void> => setSaved(await download(session.connection, FileKind.REPORT));

  return (
    <div class="stack">
      <button class="go" onClick={() => task.run(save)}>
        <Icon name="download" /> Download the whole diary
      </button>
      <p class="quiet" aria-live="polite">
        {saved ? `${saved} is in your downloads.` : "It is one page to print or keep, and holds only what you know."}
      </p>
      <Problem text={task.problem} />
      <BattleList session={session} />
    </div>
  );
}
