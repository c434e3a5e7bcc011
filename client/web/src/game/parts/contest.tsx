import "./panels.css";

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { BlankKind, OfferKind } from "../../../generated/wire/order_pb";
import type { Hand } from "../../../generated/wire/parts_pb";
import type { Panel } from "../../../generated/wire/view_pb";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { diceIn } from "../motion/beats";
import { useKeptFocus } from "../order-panel/kept-focus";
import { spokenState } from "../order-panel/spoken";
import { SuggestButton } from "../order-panel/suggest-button";
import { blankFor } from "../orders/draft";
import { Dice } from "../panels/dice";
import { sideOfferLabel } from "../panels/notices";
import { OrderButton } from "../panels/order-button";
import type { Session } from "../session";
import { GridView } from "./grid";
import { CardFace, HeldCards, nearHand } from "./hand";

interface ContestProps {
  session: Session;
  panel: Panel;
}

/** Each card's key changes when it is played, which starts its fall on to the felt. */
function Trick({ hand }: { hand: Hand }): JSX.Element {
  const spoken = hand.cards.map((card) => `${card.caption} ${card.face || "none"}`).join(", ");

  return (
    <div class={`pile pile-${hand.role}`} role="img" aria-label={`${hand.title}: ${spoken}`}>
      <div class="row">
        {hand.cards.map((card, index) => (
          <CardFace key={`${hand.id}.${index}.${card.face}`} card={card} />
        ))}
      </div>
      {hand.title}
    </div>
  );
}

function FarHand({ hand }: { hand: Hand }): JSX.Element {
  return (
    <div class="pile pile-far">
      <div class="row" aria-hidden="true">
        {hand.cards.slice(0, 5).map((card) => (
          <CardFace card={{ ...card, role: "back", face: "" }} />
        ))}
      </div>
      {hand.title}
    </div>
  );
}

/** The rolls that decide it, as they are made. */
function DecidingRolls({ session: { playback } }: { session: Session }): JSX.Element {
  const told = playback.told.value;
  const events = new Set([...told, ...(playback.beat.value?.events ?? [])]);
  const rolled = [...events].filter((event) => diceIn(event).length > 0 && !event.grid);

  return (
    <div class="deciding-rolls">
      {rolled.map((event) => (
        <p class="row">
          <Dice rolls={diceIn(event)} tumbling={!told.includes(event)} />
          <b>{told.includes(event) ? event.text : "Rolling…"}</b>
        </p>
      ))}
    </div>
  );
}

function NearHand({ session, hand }: { session: Session; hand: Hand }): JSX.Element {
  const order = session.cardOrder.value;

  return (
    <div role="group" aria-label={hand.title}>
      <p class="row hand-head">
        <b class="grow">{hand.title}</b> <span class="quiet">{order && blankFor(order, BlankKind.CARD)?.hint}</span>
      </p>
      <div class="near-hand" data-next>
        <HeldCards session={session} hand={hand} />
      </div>
    </div>
  );
}

function Buttons({ session, panel }: ContestProps): JSX.Element {
  const { builder, game } = session;
  const draft = builder.draft.value;
  const offers = game.offers.value.filter((offer) => panel.verbs.includes(offer.verb));
  const asksFirst = draft && draft.offer.kind !== OfferKind.CARD;

  if (panel.role === "outcome") {
    return (
      <div class="row contest-foot" data-next>
        <OrderButton class="go grow" onPress={() => session.hideContest()}>
          Back to the map
        </OrderButton>
      </div>
    );
  }
  return (
    <>
      {asksFirst && <p>{draft.preview?.notes.join(" ")}</p>}
      <div class="row contest-foot">
        {asksFirst ? (
          <OrderButton onPress={() => builder.cancel()}>Cancel</OrderButton>
        ) : (
          offers.map((offer) => (
            <OrderButton key={offer.side} onPress={() => session.begin(offer)}>
              {sideOfferLabel(session, offer)}
            </OrderButton>
          ))
        )}
        {draft?.preview ? (
          <OrderButton class="go grow" onPress={() => void builder.confirm()}>
            {draft.preview.action}
          </OrderButton>
        ) : (
          <p class="grow quiet contest-wait">{game.ownGo.value ? "Pick a card." : game.view.value?.prompt}</p>
        )}
      </div>
    </>
  );
}

/** It lies on the side of the screen that is further from the fight, and stays there until it is closed. */
function useSide({ shownView, areas, camera }: Session, panel: Panel): string {
  return useMemo(() => {
    const fight = shownView.peek()?.areas.find((state) => state.roles.includes("contested"));
    const centre = areas.peek().find(({ area }) => area.id === fight?.area)?.centre;
    const { x, scale } = camera.framing.peek();
    return centre && x + centre.x * scale > camera.screen.peek().width * 0.55 ? "contest-left" : "contest-right";
  }, [panel.id]);
}

/** A part of the game that is played beside the table, such as a melee of cards. */
export function Contest({ session, panel }: ContestProps): JSX.Element {
  const side = useSide(session, panel);
  const spoken = spokenState(session);
  const focus = useKeptFocus(`${spoken} ${session.game.seenUpdate} ${session.cardOrder.value?.blanks.length}`);
  const near = nearHand(session, panel.hands);
  const showsNear = near?.cards.every((card) => card.role === "held");

  return (
    <section
      class={`contest ${side}`}
      aria-label={panel.title}
      data-update={session.game.seenUpdate}
      data-sending={session.builder.sending.value}
      {...focus}
    >
      <div class="row">
        <h2 class="grow">{panel.title}</h2>
        {panel.role === "contest" && session.game.ownGo.value && <SuggestButton session={session} label="Suggest" />}
        <button onClick={() => session.hideContest()}>
          <Icon name="down" /> Hide
        </button>
      </div>
      <div class="contest-body" tabIndex={0} data-scrolls>
        <p class={panel.role === "outcome" ? "contest-outcome" : "quiet"}>
          {session.playback.rolling.value ? "The dice are rolling…" : panel.subtitle}
        </p>
        {panel.grids.map((grid) => (
          <div class="paper contest-board">
            <GridView key={panel.id} grid={grid} />
          </div>
        ))}
        <div class="felt">
          {panel.hands.map((hand) => hand.role === "hand" && !(showsNear && hand === near) && <FarHand hand={hand} />)}
          {panel.hands.map((hand) => hand.role !== "hand" && <Trick key={hand.role} hand={hand} />)}
          {(panel.role === "outcome" || session.playback.rolling.value) && <DecidingRolls session={session} />}
        </div>
      </div>
      {near && showsNear && <NearHand session={session} hand={near} />}
      <Problem text={session.builder.refusal.value} />
      <Buttons session={session} panel={panel} />
      <p class="visually-hidden" aria-live="polite">
        {spoken}
      </p>
    </section>
  );
}

/** The way back to a contest that is still being played. */
export function ShowContest({ session }: { session: Session }): JSX.Element | null {
  const panel = session.game.view.value?.panels.find(({ role }) => role === "contest");

  return panel && session.hiddenContest.value.startsWith(`${panel.id} `) ? (
    <button class="go" onClick={() => (session.hiddenContest.value = "")}>
      <Icon name="up" /> {panel.title}
    </button>
  ) : null;
}
