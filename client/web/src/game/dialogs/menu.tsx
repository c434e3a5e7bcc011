import type { JSX } from "preact";

import { type Offer, OfferKind } from "../../../generated/wire/order_pb";
import { Icon, type IconName } from "../../ui/icon";
import { sideOfferLabel } from "../panels/notices";
import { OrderButton } from "../panels/order-button";
import type { DialogName, Session } from "../session";

export function Menu({ session }: { session: Session }): JSX.Element {
  const { game, dialog } = session;
  const asides = game.offers.value.filter((offer) => offer.kind === OfferKind.ASIDE);
  const changedRules = game.snapshot.value?.houseRules.length;

  const item = (opens: DialogName, icon: IconName, label: string): JSX.Element => (
    <OrderButton onPress={() => (dialog.value = opens)}>
      <Icon name={icon} />
      {label}
    </OrderButton>
  );

  function begin(offer: Offer): void {
    dialog.value = undefined;
    session.begin(offer);
  }

  return (
    <div class="game-menu">
      {game.view.value?.result && item("result", "rally", "The result")}
      {item("briefing", "rally", changedRules ? "Briefing, and what differs from the book" : "Briefing")}
      {item("rules", "book", "Rules")}
      {item("forces", "team", "All data sheets and cards")}
      {game.ownSides.value.length > 0 && item("invitations", "send", "Invitations")}
      {item("keys", "move", "Keyboard")}
      <a class="button" href="#">
        <Icon name="home" />
        Your games
      </a>
      {asides.length > 0 && <hr />}
      {asides.map((offer) => (
        <OrderButton onPress={() => begin(offer)}>{sideOfferLabel(session, offer)}</OrderButton>
      ))}
    </div>
  );
}
