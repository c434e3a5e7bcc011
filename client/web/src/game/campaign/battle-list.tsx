import "./campaign.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Offer } from "../../../generated/wire/order_pb";
import { FileKind } from "../../../generated/wire/record_pb";
import type { Battle } from "../../../generated/wire/view_pb";
import { useTask } from "../../net/hooks";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { Head } from "../order-panel/parts";
import { OrderButton } from "../panels/order-button";
import type { Session } from "../session";
import { battlesUnderWay, decisionsOf, isUnderWay } from "./campaign";
import { GameLink } from "./game-links";
import { printFile } from "./printing";

interface BattleProps {
  session: Session;
  battle: Battle;
}

function PrintSheet({ session, battle }: BattleProps): JSX.Element {
  const task = useTask();
  const [saved, setSaved] = useState<string>();
  const print = async (): Promise<void> =>
    setSaved(await printFile(session.connection, { kind: FileKind.BATTLE_SHEET, battle: battle.number }));

  return (
    <>
      <button onClick={() => task.run(print)}>
        <Icon name="print" /> Print the sheet
      </button>
      {saved && <p role="status">{saved} is in your downloads. Open it to print it.</p>}
      <Problem text={task.problem} />
    </>
  );
}

/** Each side's first decision is the usual one. */
function Decisions({ session, battle }: BattleProps): JSX.Element {
  const offers = decisionsOf(session.game, battle);
  const forBoth = new Set(offers.map(({ side }) => side)).size > 1;
  const isUsual = (offer: Offer): boolean => offers.find(({ side }) => side === offer.side) === offer;

  function begin(offer: Offer): void {
    session.dialog.value = undefined;
    session.begin(offer);
  }

  return (
    <>
      {offers.map((offer) => (
        <OrderButton
          key={`${offer.side}.${offer.verb}`}
          class={isUsual(offer) ? "go" : ""}
          onPress={() => begin(offer)}
        >
          {forBoth ? `${session.game.sideName(offer.side)}: ${offer.label}` : offer.label}
        </OrderButton>
      ))}
    </>
  );
}

function BattleCard({ session, battle }: BattleProps): JSX.Element {
  return (
    <article class="battle" aria-label={battle.title}>
      <h3>{battle.title}</h3>
      <p class="quiet">{battle.subtitle}</p>
      <p>{battle.text}</p>
      <div class="battle-buttons">
        {battle.role === "table" && <PrintSheet session={session} battle={battle} />}
        <Decisions session={session} battle={battle} />
        {battle.game && (
          <GameLink session={session} game={battle.game} main={battle.role === "online"}>
            {isUnderWay(battle) ? "Go to the battle" : "Look back at it"} <Icon name="right" />
          </GameLink>
        )}
      </div>
    </article>
  );
}

/** The order panel while the turn waits for its battles. Those that wait for the viewer's word come first, then
 * those that he can go to. */
export function BattlesView({ session }: { session: Session }): JSX.Element {
  const waits = (battle: Battle): number =>
    2 * Number(decisionsOf(session.game, battle).length > 0) + Number(battle.role === "online");
  const battles = battlesUnderWay(session.game).sort((one, other) => waits(other) - waits(one));

  return (
    <>
      {battles.length > 1 && <Head title={`${battles.length} battles`} />}
      <div class="order-body" tabIndex={0} data-scrolls>
        <Problem text={session.builder.refusal.value} />
        {battles.map((battle) => (
          <BattleCard key={battle.number} session={session} battle={battle} />
        ))}
      </div>
    </>
  );
}

/** All the campaign's battles, the latest first. */
export function BattleList({ session }: { session: Session }): JSX.Element {
  const battles = [...(session.game.view.value?.battles ?? [])].reverse();

  return (
    <div class="paper campaign-page">
      {battles.length === 0 && <p>There has been none yet. A battle is fought wherever enemy forces meet.</p>}
      {battles.map((battle) => (
        <BattleCard key={battle.number} session={session} battle={battle} />
      ))}
    </div>
  );
}
