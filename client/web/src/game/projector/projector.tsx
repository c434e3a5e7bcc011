import "./projector.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Table } from "../../../generated/wire/table_pb";
import { Icon } from "../../ui/icon";
import { SideMark } from "../../ui/side-mark";
import { Board } from "../board/board";
import { DecisionClock, holdupOf } from "../company/proceedings";
import { awaitedNames, awaitedSeats, playerOf, seatsOf } from "../company/seating";
import { diceIn } from "../motion/beats";
import { Dice } from "../panels/dice";
import { undoneAmong } from "../panels/undone";
import { Contest } from "../parts/contest";
import type { Session } from "../session";

const LATEST_EVENTS = 7;

function headlineOf(session: Session): { title: string; text?: string } {
  const { game } = session;
  const result = game.view.value?.result;
  const holdup = holdupOf(game);

  if (session.connection.status.value !== "online") return { title: "Reconnecting…" };
  if (result) return session.over.value ? { title: result.headline, text: result.reason } : { title: "Rolling…" };
  if (holdup) return { title: holdup.state, text: holdup.text };
  return { title: `Waiting for ${awaitedNames(game)}`, text: game.view.value?.prompt };
}

function Side({ session: { game }, side }: { session: Session; side: number }): JSX.Element {
  const awaited = awaitedSeats(game);

  return (
    <div class={`projector-side side-${side}`}>
      <b class="row">
        <SideMark side={side} size={28} /> {game.sideName(side)}
      </b>
      {seatsOf(game, side).map((seat) => (
        <bdi data-awaited={awaited.includes(seat)}>{playerOf(seat)}</bdi>
      ))}
    </div>
  );
}

function LatestEvents({ session }: { session: Session }): JSX.Element {
  const told = session.toldEvents.value;
  const undone = undoneAmong(told);
  const latest = told.filter((event) => !undone.has(event)).slice(-LATEST_EVENTS);

  return (
    <ol class="projector-events" aria-label="Latest events">
      {latest.reverse().map((event) => (
        <li key={event} class="row">
          {diceIn(event).length > 0 ? (
            <Dice rolls={diceIn(event).slice(0, 2)} />
          ) : (
            event.side !== undefined && <SideMark side={event.side} />
          )}
          <p class="grow">
            {event.text} <span class="quiet">{event.reason || event.detail}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}

/** A browser goes to the full screen only at a click, so this is the one control, and it goes once it is used. */
function FullScreenButton(): JSX.Element | null {
  const [full, setFull] = useState(!!document.fullscreenElement);

  useEffect(() => {
    const follow = (): void => setFull(!!document.fullscreenElement);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);

  return full || !document.fullscreenEnabled ? null : (
    <button onClick={() => void document.documentElement.requestFullscreen().catch(() => undefined)}>
      <Icon name="fit" /> Fill the screen
    </button>
  );
}

/** Nobody touches a projector's computer all evening. Only a page on HTTPS may keep its screen on. */
function useScreenKeptOn(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const keepOn = (): void => {
      if ("wakeLock" in navigator && !document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    };

    keepOn();
    document.addEventListener("visibilitychange", keepOn);
    return () => {
      document.removeEventListener("visibilitychange", keepOn);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** The game as an onlooker sees it, to be read from across a room. */
export function Projector({ session, table }: { session: Session; table: Table }): JSX.Element {
  useScreenKeptOn();
  const view = session.shownView.value;
  const contest = session.contest.value;
  const { title, text } = headlineOf(session);

  return (
    <main class="game projector">
      <div class="projector-table">
        <Board session={session} table={table} bare />
        {contest && <Contest session={session} panel={contest} />}
      </div>
      <div class="projector-rail">
        <header>
          <h1>{session.game.snapshot.value?.scenario?.title}</h1>
          <p class="quiet">{view?.stage}</p>
        </header>
        <div class="projector-standing">
          <Side session={session} side={0} />
          <p class="projector-score">
            <strong>{view?.score?.text}</strong> <span class="quiet">{view?.score?.label}</span>
          </p>
          <Side session={session} side={1} />
        </div>
        <div class="row projector-headline">
          <p class="grow" role="status">
            <b>{title}</b> {text}
          </p>
          <DecisionClock session={session} />
        </div>
        {view?.hiddenMovement && !view.result && (
          <p class="quiet">Movement is hidden. Only what both sides can see is shown.</p>
        )}
        <LatestEvents session={session} />
        <FullScreenButton />
      </div>
    </main>
  );
}
