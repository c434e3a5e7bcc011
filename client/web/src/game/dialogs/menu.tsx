import "../../ui/form.css";

import type { JSX } from "preact";

import { type Offer, OfferKind } from "../../../generated/wire/order_pb";
import { linkTo } from "../../club/links";
import { Icon, type IconName } from "../../ui/icon";
import { BackToCampaign } from "../campaign/game-links";
import { toggleHints } from "../coach/coach";
import { paceInWords } from "../correspondence/time-words";
import { sideOfferLabel } from "../panels/notices";
import { OrderButton } from "../panels/order-button";
import { openReplay } from "../record/record-panel";
import type { DialogName, Session } from "../session";
import { chimeOn, hintsOn } from "../state/preferences";
import { toggleChime } from "../talk/chime";
import { mayPropose } from "../umpire/proposals";

function Switch(props: { icon: IconName; label: string; on: boolean; onToggle: () => void }): JSX.Element {
  return (
    <label class="row form-choice">
      <input type="checkbox" checked={props.on} onChange={props.onToggle} />
      <Icon name={props.icon} /> {props.label}
    </label>
  );
}

export function Menu({ session }: { session: Session }): JSX.Element {
  const { game, dialog } = session;
  const asides = game.offers.value.filter((offer) => offer.kind === OfferKind.ASIDE);
  const changedRules = game.snapshot.value?.houseRules.length;
  const briefing = game.snapshot.value?.secretBriefings.length ? "Briefing and secret briefing" : "Briefing";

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
      <BackToCampaign session={session} />
      {game.view.value?.result && item("result", "rally", "The result")}
      {item("briefing", "rally", changedRules ? `${briefing}, and what differs from the book` : briefing)}
      {item("rules", "book", "Rules")}
      {item("forces", "team", "All data sheets and cards")}
      <OrderButton onPress={() => openReplay(session)}>
        <Icon name="play" />
        {mayPropose(game) ? "Replay, or propose a rewind" : "Replay"}
      </OrderButton>
      {item("record", "download", session.isCampaign.value ? "Diary and export" : "Luck, battle report and export")}
      {item("seats", "team", "Who plays what")}
      {game.playedSides.value.length > 0 && !game.view.value?.result && item("standing", "pin", "Standing orders")}
      {game.ownSeats.value.length > 0 &&
        !game.view.value?.result &&
        item("pace", "clock", `Pace: ${paceInWords(game.company.value?.pace)}`)}
      {game.ownSides.value.length > 0 && item("invitations", "send", "Invitations")}
      {session.connection.member.value && item("notices", "bell", "Tell me when it is my move")}
      <a class="button" href={linkTo("projector", session.gameId)} target="_blank">
        <Icon name="screen" />
        Open the view for a projector
      </a>
      {item("keys", "move", "Keyboard")}
      {game.playedSides.value.length > 0 && (
        <div class="row menu-switches">
          <Switch icon="bell" label="Chime on my go" on={chimeOn.current.value} onToggle={toggleChime} />
          <Switch icon="bulb" label="Hints" on={hintsOn.current.value} onToggle={toggleHints} />
        </div>
      )}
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
