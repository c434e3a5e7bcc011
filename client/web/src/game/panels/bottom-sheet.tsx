import "./bottom-sheet.css";

import type { JSX } from "preact";

import { Icon, type IconName } from "../../ui/icon";
import { HintCard } from "../coach/hint-card";
import { OrderPanel } from "../order-panel/order-panel";
import { BoxGrids } from "../parts/box-panels";
import { Contest } from "../parts/contest";
import { ChosenCards, hasChosenCards } from "../parts/hand";
import type { Session, TabName } from "../session";
import { roomySheet } from "../state/media";
import { Unread } from "../talk/chat";
import { AllHands } from "./cards";
import { Talk } from "./talk";
import { TeamSheets, Tray } from "./tray";

const TABS: readonly { name: TabName; label: string; icon: IconName }[] = [
  { name: "orders", label: "Orders", icon: "aim" },
  { name: "team", label: "Team", icon: "team" },
  { name: "cards", label: "Cards", icon: "cards" },
  { name: "log", label: "Log", icon: "chat" },
];

function Tabs({ session }: { session: Session }): JSX.Element {
  const { tab, game, conversations } = session;
  const tabs = TABS.filter(({ name }) => name !== "cards" || game.view.value?.hands.length !== 0);

  return (
    <nav class="tabs" aria-label="Panels">
      {tabs.map(({ name, label, icon }) => (
        <button aria-current={tab.value === name} onClick={() => (tab.value = name)}>
          <Icon name={icon} />
          {name === "team" && session.isCampaign.value ? "Forces" : label}
          {name === "log" && <Unread count={conversations.unreadIn(conversations.all.value)} />}
        </button>
      ))}
    </nav>
  );
}

/** A screen reader hears each roll, whichever tab is open. */
function SpokenEvents({ session }: { session: Session }): JSX.Element {
  return (
    <div class="visually-hidden" aria-live="polite">
      {session.playback.told.value.map((event) => (
        <p key={event}>{`${event.text}. ${event.detail}`}</p>
      ))}
    </div>
  );
}

/** On a narrow screen, the rail and the tray share the space under the table. */
export function BottomSheet({ session }: { session: Session }): JSX.Element {
  const tab = session.tab.value;
  const contest = session.contest.value;
  const sideBySide = tab === "orders" && roomySheet.value;
  const talking = tab === "log" || sideBySide;

  return (
    <div class={sideBySide ? "bottom-sheet side-by-side" : "bottom-sheet"}>
      {tab === "orders" && <HintCard session={session} />}
      {sideBySide && !contest && <Tray session={session} />}
      {tab === "orders" && (contest ? <Contest session={session} panel={contest} /> : <OrderPanel session={session} />)}
      {tab === "team" && (
        <section class="sheet-page sheet-grid" aria-label="Data sheets" data-scrolls>
          <TeamSheets session={session} />
          <BoxGrids session={session} />
          <button onClick={() => (session.dialog.value = "forces")}>All data sheets</button>
        </section>
      )}
      {tab === "cards" && (
        <section class="sheet-page" aria-label="Cards" tabIndex={0} data-scrolls>
          {hasChosenCards(session) ? <ChosenCards session={session} /> : <AllHands session={session} />}
        </section>
      )}
      {talking ? <Talk session={session} /> : <SpokenEvents session={session} />}
      <Tabs session={session} />
    </div>
  );
}
