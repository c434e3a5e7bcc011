import type { JSX } from "preact";

import type { Piece } from "../../../generated/wire/parts_pb";
import { ForceCards } from "../campaign/force-tray";
import { ChosenCards, hasChosenCards } from "../parts/hand";
import type { Session } from "../session";
import { pieceActing, teamOf } from "../state/pieces";
import { HandView } from "./cards";
import { DataSheet } from "./data-sheet";

/** The selected piece; or, while another side plays, one of its pieces that is acting. */
function pieceInPlay({ game, selection }: Session): Piece | undefined {
  const side = game.view.value?.waitingFor[0] ?? game.ownSides.value[0] ?? 0;
  return game.piece(selection.piece.value) ?? pieceActing(game.pieces.value, game.events.value, side);
}

/** A click on a sheet selects its piece if that can act, and otherwise points it out. */
export function pickFromSheet(session: Session, piece: Piece): void {
  if (session.selection.able.value.includes(piece.id)) {
    session.select(piece.id);
    session.tab.value = "orders";
  } else {
    session.inspected.value = piece.id;
    session.camera.show(piece.at ? [piece.at] : []);
  }
}

export function TeamSheets({ session }: { session: Session }): JSX.Element {
  if (session.isCampaign.value) {
    return <ForceCards session={session} onPick={(force) => pickFromSheet(session, force)} />;
  }

  const inPlay = pieceInPlay(session);
  const team = inPlay ? teamOf(inPlay, session.game.pieces.value) : [];

  return (
    <>
      {team.map((piece) => (
        <DataSheet key={piece.id} session={session} piece={piece} onPick={() => pickFromSheet(session, piece)} />
      ))}
    </>
  );
}

/** The cards of the side in play, and the sheets of its team. */
export function Tray({ session }: { session: Session }): JSX.Element {
  const side = pieceInPlay(session)?.side;
  const hands = session.game.view.value?.hands.filter((hand) => hand.side === side);

  if (hasChosenCards(session)) {
    return (
      <section class="tray" aria-label="Cards">
        <ChosenCards session={session} />
      </section>
    );
  }
  return (
    <section class="tray" aria-label="Cards and data sheets">
      {hands?.map((hand) => (
        <HandView key={hand.id} hand={hand} />
      ))}
      <TeamSheets session={session} />
    </section>
  );
}
