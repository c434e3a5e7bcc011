import type { JSX } from "preact";

import { type Answer, BlankKind, type Offer, OfferKind } from "../../../generated/wire/order_pb";
import type { Piece } from "../../../generated/wire/parts_pb";
import { Icon, type IconName } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { awaitedNames } from "../company/seating";
import { aimAt, pickArea, pickGround, suggestedPoints } from "../input/commands";
import { areaIn, legalOptions, pieceIn, pointIn } from "../orders/answers";
import type { Draft } from "../orders/draft";
import { StatLine } from "../panels/data-sheet";
import { sideOfferLabel } from "../panels/notices";
import { OrderButton } from "../panels/order-button";
import { BoxGrids } from "../parts/box-panels";
import type { Session } from "../session";
import { smallTable } from "../state/media";
import { isActive, neighbour } from "../state/pieces";
import { CardsInPanel, Head, litGround, pointingWord } from "./parts";
import { SuggestButton } from "./suggest-button";
import { EndTrialButton } from "./trial-parts";

// Every target wears its chance on the table. The best are listed too, since they may be off the screen.
const MOST_LISTED_TARGETS = 3;

function OfferButton({ session, offer, look }: { session: Session; offer: Offer; look?: string }): JSX.Element {
  return (
    <OrderButton class={look} onPress={() => session.begin(offer)}>
      {offer.piece ? offer.label : sideOfferLabel(session, offer)}
    </OrderButton>
  );
}

function Hint({ icon, offer, how }: { icon: IconName; offer: Offer; how: string }): JSX.Element {
  return (
    <p class="row hint">
      <Icon name={icon} />
      <span>
        <b>{offer.label}:</b> <span class="hint-how">{how}</span>
      </span>
    </p>
  );
}

function Targets({ session, fire }: { session: Session; fire: Draft }): JSX.Element {
  const blank = fire.blanks[0];
  const targets = legalOptions(blank).sort((one, other) => (other.chance ?? 0) - (one.chance ?? 0));
  const none = fire.refusal ?? (blank ? "no target from here." : "…");
  const aimedAt = blank?.kind === BlankKind.POINT ? "the outlined ground" : "an enemy";

  function aim(answer: Answer | undefined): void {
    const spot = pointIn(answer);
    if (spot) pickGround(session, spot, "preview");
    else aimAt(session, pieceIn(answer) ?? 0, "preview");
  }

  return (
    <div class="aiming">
      <Hint
        icon="aim"
        offer={fire.offer}
        how={targets.length > 0 ? `${pointingWord().toLowerCase()} ${aimedAt}.` : none}
      />
      {targets.length > 0 && (
        <div class="choices targets" role="group" aria-label="Best targets">
          {targets.slice(0, MOST_LISTED_TARGETS).map(({ answer, label, badge }) => (
            <OrderButton onPress={() => aim(answer)}>
              {label} <b>{badge}</b>
            </OrderButton>
          ))}
        </div>
      )}
    </div>
  );
}

/** The lit areas are listed too, for the keyboard and for those that are off the screen. */
function Destinations({ session, move }: { session: Session; move: Draft }): JSX.Element {
  const areas = session.litAreas.value;
  const ground = litGround(session);

  return (
    <>
      <Hint icon="move" offer={move.offer} how={`${pointingWord().toLowerCase()} ${ground}.`} />
      {areas.length > 0 && (
        <div class="choices destinations" role="group" aria-label={move.blanks[0]?.hint} data-next>
          {areas.map(({ answer, label, badge }) => (
            <OrderButton key={label} onPress={() => pickArea(session, areaIn(answer) ?? 0, "at-once")}>
              {label} {badge && <span class="quiet area-badge">{badge}</span>}
            </OrderButton>
          ))}
        </div>
      )}
    </>
  );
}

function PieceHead({ session, piece }: { session: Session; piece: Piece }): JSX.Element {
  const pips = session.game.sheet(piece.id)?.stats.filter((stat) => stat.role === "pips" && stat.value > 0);

  return (
    <Head piece={piece} title={piece.name} subtitle={piece.text}>
      {pips?.map((stat) => (
        <StatLine stat={stat} />
      ))}
    </Head>
  );
}

/** What the selected piece and its side may do. */
export function OffersView({ session }: { session: Session }): JSX.Element {
  const { selection, game } = session;
  const trying = session.trial.piece.value;
  const piece = game.piece(trying || selection.piece.value);
  const next = game.piece(neighbour(selection.able.value, piece?.id, 1));

  // Fire that is aimed at the ground is offered as a move is, but with points to aim at.
  const aimsAtGround = suggestedPoints(session).length > 0;
  const move = aimsAtGround ? undefined : selection.move.value;
  const fire = aimsAtGround ? selection.move.value : selection.fire.value;

  const offers = [...selection.offers.value, ...session.offers.value.filter((offer) => !offer.piece)];
  const ofKind = (kind: OfferKind): Offer[] => offers.filter((offer) => offer.kind === kind);
  const buttons = [...ofKind(OfferKind.ACTION), ...ofKind(OfferKind.TEAM)];
  const allOrdered = session.isCampaign.value && !game.pieces.value.some(isActive);
  const doneIsNext = game.view.value?.settingUp || !piece || allOrdered;

  return (
    <>
      {piece ? (
        <PieceHead session={session} piece={piece} />
      ) : (
        <Head title={game.ownGo.value ? "Your go" : `For ${awaitedNames(game)}`} subtitle={game.view.value?.prompt} />
      )}
      <div class="order-body offers" data-scrolls>
        <Problem text={session.builder.refusal.value} />
        <CardsInPanel session={session} />
        {move && <Destinations session={session} move={move} />}
        {fire && <Targets session={session} fire={fire} />}
        {buttons.length > 0 && (
          <div class="choices">
            {buttons.map((offer) => (
              <OfferButton key={`${offer.side}.${offer.verb}`} session={session} offer={offer} />
            ))}
          </div>
        )}
        {!trying && !game.view.value?.settingUp && <SuggestButton session={session} />}
        {smallTable.value && <BoxGrids session={session} onlyToPick />}
      </div>
      <div class="row order-foot">
        {next && next !== piece && (
          <button class="next" onClick={() => session.select(next.id)}>
            Next: {next.name}
          </button>
        )}
        {trying > 0 && <EndTrialButton session={session} />}
        {ofKind(OfferKind.DONE).map((offer) => (
          <OfferButton key={offer.side} session={session} offer={offer} look={doneIsNext ? "grow go" : "grow done"} />
        ))}
      </div>
    </>
  );
}
