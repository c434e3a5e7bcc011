// What marks the order panel's contents as only a trial.
import type { JSX } from "preact";

import type { Session } from "../session";

export function TrialBanner({ session }: { session: Session }): JSX.Element {
  return (
    <p class="ribbon ribbon-trial">
      <b>Only a trial.</b> {session.game.ownGo.value ? "It is your go now." : "No order is given."}
    </p>
  );
}

export function EndTrialButton({ session }: { session: Session }): JSX.Element {
  const ownGo = session.game.ownGo.value;

  return (
    <button class={ownGo ? "go grow" : "grow done"} onClick={() => session.endTrial()}>
      {ownGo ? "End the trial and play" : "End the trial"}
    </button>
  );
}
