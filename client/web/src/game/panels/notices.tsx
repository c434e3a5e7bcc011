import type { JSX } from "preact";

import type { Offer } from "../../../generated/wire/order_pb";
import { GivenSeats } from "../company/given-seats";
import { OwnerNotice } from "../company/owner";
import { isOpen } from "../company/seating";
import { DeadlineNotices } from "../correspondence/deadline-notices";
import type { Session } from "../session";
import { StandingNotice } from "../standing/standing-notice";
import { narrowScreen } from "../state/media";
import { ProposalNotice } from "../umpire/proposals";
import { RollWantedNotice } from "../umpire/roll-wanted";
import { OrderButton } from "./order-button";

/** With the side's name for someone who plays both. */
export function sideOfferLabel(session: Session, offer: Offer): string {
  const twins = session.game.offers.value.filter((other) => other.label === offer.label && !other.piece);
  return twins.length > 1 ? `${session.game.sideName(offer.side)}: ${offer.label}` : offer.label;
}

export function wantsPlayers(session: Session): boolean {
  const { game } = session;
  const seatOpen = game.seats.value.some(isOpen);
  return seatOpen && game.ownSides.value.length > 0 && !game.view.value?.result;
}

/** What wants an answer but does not hold up the game. */
export function Notices({ session }: { session: Session }): JSX.Element {
  const notice = session.game.view.value?.notice;
  const answers = session.game.offers.value.filter((offer) => offer.answersNotice);

  return (
    <div class="notices" aria-live="polite">
      <RollWantedNotice session={session} />
      <ProposalNotice session={session} />
      <GivenSeats session={session} />
      <OwnerNotice session={session} />
      <StandingNotice session={session} />
      <DeadlineNotices session={session} />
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
