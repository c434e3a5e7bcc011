import "./game-screen.css";

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";

import type { Table } from "../../generated/wire/table_pb";
import type { Connection } from "../net/connection";
import { Logo } from "../ui/icon";
import { Board } from "./board/board";
import { GameDialogs } from "./dialogs/game-dialogs";
import { handleKey } from "./input/keyboard";
import { OrderPanel } from "./order-panel/order-panel";
import { Bar } from "./panels/bar";
import { BottomSheet } from "./panels/bottom-sheet";
import { Notices } from "./panels/notices";
import { Talk } from "./panels/talk";
import { Tray } from "./panels/tray";
import { Contest } from "./parts/contest";
import { Session } from "./session";
import { narrowScreen } from "./state/media";

interface GameScreenProps {
  connection: Connection;
  gameId: string;
  onlookerSecret?: string;
}

export function GameScreen({ connection, gameId, onlookerSecret }: GameScreenProps): JSX.Element {
  const session = useMemo(() => new Session(connection, gameId, onlookerSecret), [connection, gameId, onlookerSecret]);
  useLayoutEffect(() => session.start(), [session]);

  const table = session.game.snapshot.value?.table;
  return table && !session.line.refusal.value ? <Game session={session} table={table} /> : <NoGame session={session} />;
}

function NoGame({ session }: { session: Session }): JSX.Element {
  const offline = session.connection.status.value === "offline";
  const waiting = offline ? "The server cannot be reached. Trying again…" : "Laying out the table…";

  return (
    <main class="no-game stack">
      <Logo size={56} />
      <h1 aria-live="polite">{session.line.refusal.value || waiting}</h1>
      <a class="button" href="#">
        Your games
      </a>
    </main>
  );
}

function useInput(session: Session): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const skipAhead = (): void => session.playback.skip();

    addEventListener("pointerdown", skipAhead, options);
    addEventListener("keydown", skipAhead, { ...options, capture: true });
    addEventListener("keydown", (event) => handleKey(session, event), options);
    return () => listening.abort();
  }, [session]);
}

/** A player in another tab sees from this one's name that it is his go. */
function useTabTitle(session: Session): void {
  const title = `${session.game.ownGo.value ? "Your go · " : ""}${session.game.snapshot.value?.scenario?.title}`;

  useEffect(() => {
    const earlier = document.title;
    document.title = title;
    return () => (document.title = earlier);
  }, [title]);
}

function Game({ session, table }: { session: Session; table: Table }): JSX.Element {
  useInput(session);
  useTabTitle(session);
  const contest = session.contest.value;

  return (
    <div class="game">
      <Bar session={session} />
      <main class="game-main">
        <Notices session={session} />
        <Board session={session} table={table} />
        {narrowScreen.value ? (
          <BottomSheet session={session} />
        ) : (
          <>
            {contest && <Contest session={session} panel={contest} />}
            <div class="rail">
              {contest?.role !== "contest" && <OrderPanel session={session} />}
              <Talk session={session} />
            </div>
            <Tray session={session} />
          </>
        )}
      </main>
      <GameDialogs session={session} />
    </div>
  );
}
