import type { JSX } from "preact";

import { enrol, GUEST_NAME } from "../club/identity";
import { clubSecret } from "../club/saved-links";
import { quickStart } from "../game/coach/quick-start";
import type { Connection } from "../net/connection";
import { useTask } from "../net/hooks";
import { Icon } from "../ui/icon";
import { Problem } from "../ui/note";
import { twoSided, USUAL_BOT } from "./seat-plan";
import { startGame } from "./start-game";

const FIRST_SCENARIO = "khril";

/** A game with nothing to choose and nothing to type. */
export function PlayNow({ connection }: { connection: Connection }): JSX.Element {
  const task = useTask();

  async function play(): Promise<void> {
    if (!connection.member.peek()) await enrol(connection, GUEST_NAME, clubSecret.current.peek());
    quickStart.value = await startGame(connection, FIRST_SCENARIO, [], twoSided(0, USUAL_BOT));
  }

  return (
    <div class="stack">
      <div class="row home-plate play-now">
        <button type="button" class="go large" onClick={() => task.run(play)}>
          <Icon name="play" />
          Play now against the computer
        </button>
        <p class="quiet">A short skirmish, with hints as you go.</p>
      </div>
      <Problem text={task.problem} />
    </div>
  );
}
