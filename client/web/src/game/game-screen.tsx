import "./game-screen.css";

import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";

import type { Table } from "../../generated/wire/table_pb";
import type { Connection } from "../net/connection";
import { Logo } from "../ui/icon";
import { Board } from "./board/board";
import { HintCard } from "./coach/hint-card";
import { skipSettingUp } from "./coach/quick-start";
import { GameDialogs } from "./dialogs/game-dialogs";
import { handleKey } from "./input/keyboard";
import { OrderPanel } from "./order-panel/order-panel";
import { Bar } from "./panels/bar";
import { BottomSheet } from "./panels/bottom-sheet";
import { Notices } from "./panels/notices";
import { Talk } from "./panels/talk";
import { Tray } from "./panels/tray";
import { Contest } from "./parts/contest";
import { Projector } from "./projector/projector";
import { ReplayScreen } from "./record/replay-screen";
import { Session } from "./session";
import { narrowScreen } from "./state/media";
import { chimeOnOwnGo } from "./talk/chime";
import { UmpireBar } from "./umpire/umpire-bar";

interface GameScreenProps {
  connection: Connection;
  gameId: string;
  onlookerSecret?: string;
  projected: boolean;
}

export function GameScreen({ connection, gameId, onlookerSecret, projected }: GameScreenProps): JSX.Element {
  const session = useMemo(
    () => new Session(connection, gameId, { onlookerSecret, asOnlooker: projected }),
    [connection, gameId, onlookerSecret, projected],
  );
  useLayoutEffect(() => session.start(), [session]);

  const table = session.game.snapshot.value?.table;
  if (!table || session.line.refusal.value) return <NoGame session={session} />;
  return projected ? <Projector session={session} table={table} /> : <Game session={session} table={table} />;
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
  useTabTitle(session);
  useEffect(() => chimeOnOwnGo(session.game), [session]);
  useLayoutEffect(() => effect(() => skipSettingUp(session)), [session]);

  return session.replaying.value ? (
    <ReplayScreen live={session} table={table} />
  ) : (
    <LiveGame session={session} table={table} />
  );
}

function LiveGame({ session, table }: { session: Session; table: Table }): JSX.Element {
  useInput(session);
  const contest = session.contest.value;

  return (
    <div class="game">
      <Bar session={session} />
      <UmpireBar session={session} />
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
              <HintCard session={session} />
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
