import "./umpire.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useAnswer, useTask } from "../../net/hooks";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { Note, Problem } from "../../ui/note";
import type { Replay } from "../record/replay";
import { ReasonField } from "./acting";
import { mayPropose, propose } from "./proposals";

function RewindForm({ replay, toUpdate }: { replay: Replay; toUpdate: number }): JSX.Element {
  const { live } = replay;
  const umpire = live.game.isUmpire.value;
  const cost = useAnswer(live.connection, { case: "weighRewind", value: { toUpdate } }, live.game.update.value);
  const [reason, setReason] = useState("");
  const task = useTask();

  function rewind(): void {
    const motion = { case: "rewind", value: { toUpdate } } as const;
    task.run(async () => {
      await (umpire ? live.desk.act(motion, reason) : propose(live, motion));
      replay.leave();
    });
  }

  return (
    <div class="stack">
      <p>
        <b>{cost.value?.summary}</b>
      </p>
      {cost.value?.revealed.map((warning) => (
        <Note>{warning}</Note>
      ))}
      <p class="quiet">
        {umpire ? "Everyone is told." : "It happens once the other players agree."} From there on, the dice are rolled
        afresh.
      </p>
      {umpire && <ReasonField reason={reason} setReason={setReason} />}
      <Problem text={task.problem ?? cost.problem} />
      <button class="go large" disabled={!cost.value} onClick={rewind}>
        {umpire ? "Rewind" : "Propose it"}
      </button>
    </div>
  );
}

/** In the replay's bar: takes the game back to the moment that is shown. */
export function RewindButton({ replay }: { replay: Replay }): JSX.Element | null {
  const { game } = replay.live;
  const [chosen, setChosen] = useState<number>();
  if (!game.isUmpire.value && !mayPropose(game)) return null;

  const shown = replay.ownUpdate.value;
  const isEarlier = shown !== undefined && shown < game.seenUpdate;
  const label = game.isUmpire.value ? "Rewind to here" : "Propose a rewind to here";

  return (
    <>
      <button class={isEarlier ? "go" : ""} onClick={() => (isEarlier ? setChosen(shown) : replay.step(-1))}>
        <Icon name="skip-back" />
        {isEarlier ? label : "Step back to rewind"}
      </button>
      {chosen !== undefined && (
        <Dialog title="Rewind the game" onClose={() => setChosen(undefined)}>
          <RewindForm replay={replay} toUpdate={chosen} />
        </Dialog>
      )}
    </>
  );
}
