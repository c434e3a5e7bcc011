import "./game-dialogs.css";

import type { JSX } from "preact";

import { RuleBookDialog } from "../../rules/rule-book";
import { Dialog } from "../../ui/dialog";
import { Invitations } from "../panels/talk";
import type { Session } from "../session";
import { Briefing } from "./briefing";
import { Forces } from "./forces";
import { HouseRules } from "./house-rules";
import { KeyboardHelp } from "./keyboard-help";
import { Menu } from "./menu";
import { GameResult } from "./game-result";

export function GameDialogs({ session }: { session: Session }): JSX.Element | null {
  const name = session.dialog.value;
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
    case "invitations":
      return dialog("Invitations", <Invitations session={session} />);
    case "keys":
      return dialog("Keyboard", <KeyboardHelp />);
    case "result":
      return result ? dialog(result.headline, <GameResult session={session} result={result} />) : null;
    case undefined:
      return null;
  }
}
