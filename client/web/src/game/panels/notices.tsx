import type { JSX } from "preact";

import type { Offer } from "../../../generated/wire/order_pb";
import type { Session } from "../session";
import { narrowScreen } from "../state/media";
import { OrderButton } from "./order-button";

/** With the side's name for someone who plays both. */
export function sideOfferLabel(session: Session, offer: Offer): string {
  const twins = session.game.offers.value.filter((other) => other.label === offer.label && !other.piece);
  return twins.length > 1 ? `${session.game.sideName(offer.side)}: ${offer.label}` : offer.label;
}

export function wantsPlayers(session: Session): boolean {
  const { game } = session;
  const seatOpen = game.company.value?.seats.some((seat) => !seat.holder) ?? false;
  return seatOpen && game.ownSides.value.length > 0 && !game.view.value?.result;
}

/** What wants an answer but does not hold up the game. */
export function Notices({ session }: { session: Session }): JSX.Element {
  const notice = session.game.view.value?.notice;
  const answers = session.game.offers.value.filter((offer) => offer.answersNotice);

  return (
    <div class="notices" aria-live="polite">
      {notice && (
        <div class="row notice">
          <p class="grow">{notice}</p>
          {answers.map((offer) => (
            <OrderButton onPress={() => session.begin(offer)}>{sideOfferLabel(session, offer)}</OrderButton>
          ))}
        </div>
      )}
      {narrowScreen.value && wantsPlayers(session) && (
        <div class="row notice">
          <p class="grow">A seat is still open.</p>
          <button class="go" onClick={() => (session.dialog.value = "invitations")}>
            Invite a player
          </button>
        </div>
      )}
    </div>
  );
}
