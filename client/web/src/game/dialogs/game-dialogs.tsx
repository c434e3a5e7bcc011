import "./game-dialogs.css";

import type { JSX } from "preact";

import { NoticesDialog } from "../../notices/notices-dialog";
import { RuleBookDialog } from "../../rules/rule-book";
import { Dialog } from "../../ui/dialog";
import { BattleForm } from "../campaign/battle-form";
import { Book, bookOf, Diary } from "../campaign/books";
import { SeatsDialog } from "../company/seats-dialog";
import { PaceForm } from "../correspondence/pace-form";
import { Invitations } from "../panels/talk";
import { RecordPanel } from "../record/record-panel";
import type { Session } from "../session";
import { StandingOrders } from "../standing/standing-orders";
import { Briefing } from "./briefing";
import { Forces } from "./forces";
import { HouseRules } from "./house-rules";
import { KeyboardHelp } from "./keyboard-help";
import { Menu } from "./menu";
import { GameResult } from "./game-result";

export function GameDialogs({ session }: { session: Session }): JSX.Element | null {
  const name = session.dialog.value;
  const book = bookOf(session);
  const result = session.game.view.value?.result;

  // A dialog that gives way to another must not close its successor.
  const close = (): void => void (session.dialog.value === name && (session.dialog.value = undefined));
  const dialog = (title: string, contents: JSX.Element): JSX.Element => (
    <Dialog key={name} title={title} class={`dialog-${name}`} onClose={close}>
      {contents}
    </Dialog>
  );

  switch (name) {
    case "menu":
      return dialog("Menu", <Menu session={session} />);
    case "rules":
      return <RuleBookDialog connection={session.connection} onClose={close} />;
    case "house-rules":
      return dialog("What differs from the book", <HouseRules session={session} />);
    case "briefing":
      return dialog(session.game.snapshot.value?.scenario?.title ?? "Briefing", <Briefing session={session} />);
    case "forces":
      return dialog("Data sheets and cards", <Forces session={session} />);
    case "diary":
      return dialog("The diary", <Diary session={session} />);
    case "book":
      return book ? dialog(book.title, <Book panel={book} />) : null;
    case "invitations":
      return dialog("Invitations", <Invitations session={session} />);
    case "seats":
      return dialog("Who plays what", <SeatsDialog session={session} />);
    case "standing":
      return dialog("Standing orders", <StandingOrders session={session} />);
    case "notices":
      return <NoticesDialog connection={session.connection} onClose={close} />;
    case "pace":
      return dialog("Pace", <PaceForm session={session} close={close} />);
    case "keys":
      return dialog("Keyboard", <KeyboardHelp />);
    case "record":
      return dialog("The record", <RecordPanel session={session} />);
    case "result":
      return result ? dialog(result.headline, <GameResult session={session} result={result} />) : null;
    case undefined:
      return <BattleForm session={session} />;
  }
}
