import "./replay.css";

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";

import type { Table } from "../../../generated/wire/table_pb";
import { Icon } from "../../ui/icon";
import { Board } from "../board/board";
import { GameDialogs } from "../dialogs/game-dialogs";
import { Contest } from "../parts/contest";
import type { Session } from "../session";
import { narrowScreen } from "../state/media";
import { RewindButton } from "../umpire/rewind";
import { Replay } from "./replay";
import { ReplayBar } from "./replay-bar";
import { handleReplayKey } from "./replay-keys";
import { Chapters, ThisMoment } from "./replay-story";

/** What he is missing at the live table. */
function useNews({ game }: Session): string {
  const leftAt = useRef(game.seenUpdate).current;
  const missed = game.seenUpdate - leftAt;

  if (game.ownGo.value) return "It is your go.";
  return missed > 0 && !game.view.value?.result ? "The game has moved on." : "";
}

function ReplayHead({ replay }: { replay: Replay }): JSX.Element {
  const { live, past } = replay;
  const view = past.game.view.value;
  const news = useNews(live);
  const catchingUp = replay.since !== undefined;

  return (
    <header class="row replay-head">
      <div class="grow replay-title">
        <h1>{catchingUp ? "Since you last looked" : `Replay: ${live.game.snapshot.value?.scenario?.title}`}</h1>
        <p class="quiet">
          {view?.stage}
          {view?.score && ` · ${view.score.text} ${view.score.label}`} <b role="status">{news}</b>
        </p>
      </div>
      <button class="replay-sheets" aria-label="Data sheets" onClick={() => (past.dialog.value = "forces")}>
        <Icon name="team" />
        <span>Data sheets</span>
      </button>
      <button class={live.game.ownGo.value ? "go" : ""} onClick={() => replay.leave()}>
        <Icon name={catchingUp ? "skip" : "back"} />
        {catchingUp ? "Skip to now" : "Back to the game"}
      </button>
    </header>
  );
}

/** Takes the place of the live table, whose session goes on receiving the game. */
export function ReplayScreen({ live, table }: { live: Session; table: Table }): JSX.Element {
  const replay = useMemo(() => new Replay(live), [live]);
  useLayoutEffect(() => replay.start(), [replay]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => handleReplayKey(replay, event);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [replay]);

  const { past } = replay;
  const contest = past.contest.value;

  return (
    <div class="game replay">
      <ReplayHead replay={replay} />
      <main class="replay-main">
        <Board session={past} table={table} />
        {contest && !narrowScreen.value && <Contest session={past} panel={contest} />}
        <div class="replay-rail">
          <ThisMoment replay={replay} />
          {!narrowScreen.value && <Chapters replay={replay} />}
        </div>
        <ReplayBar replay={replay}>{replay.since === undefined && <RewindButton replay={replay} />}</ReplayBar>
      </main>
      <GameDialogs session={past} />
    </div>
  );
}
