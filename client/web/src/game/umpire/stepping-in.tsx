import type { JSX } from "preact";

import { awaitedNames } from "../company/seating";
import type { Session } from "../session";
import { ReasonField } from "./acting";

/** An umpire's clicks give no orders until he asks for that here. */
export function SteppingIn({ session }: { session: Session }): JSX.Element | null {
  const { game, line, tools } = session;
  const forOthers = game.isUmpire.value && !game.ownGo.value && !game.halted.value && !tools.inHand.value;
  if (!forOthers || game.view.value?.result || !game.update.value?.offers.length) return null;

  if (game.standsBack.value) {
    return (
      <button class="stepping-in" onClick={() => (game.steppingIn.value = true)}>
        Give orders for {awaitedNames(game)}
      </button>
    );
  }

  return (
    <div class="row stepping-in" role="group" aria-label={`Orders for ${awaitedNames(game)}`}>
      <ReasonField reason={line.reason.value} setReason={(reason) => (line.reason.value = reason)} />
      {game.steppingIn.value && <button onClick={() => (game.steppingIn.value = false)}>Stop</button>}
    </div>
  );
}
