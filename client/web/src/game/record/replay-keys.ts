import { handleKey } from "../input/keyboard";
import type { Replay } from "./replay";

const KEYS: Readonly<Record<string, (replay: Replay) => void>> = {
  ArrowLeft: (replay) => replay.step(-1),
  ArrowRight: (replay) => replay.step(1),
  PageUp: (replay) => replay.stepChapter(-1),
  PageDown: (replay) => replay.stepChapter(1),
  Home: (replay) => replay.goTo(1),
  End: (replay) => replay.goTo(Infinity),
  " ": (replay) => replay.togglePlaying(),
  Escape: (replay) => backOut(replay),
};

function backOut(replay: Replay): void {
  const { past } = replay;
  if (past.tools.inHand.value || past.inspected.value) past.backOut();
  else replay.leave();
}

/** The keys that are not the replay's own work on its table as they do in play. */
export function handleReplayKey(replay: Replay, event: KeyboardEvent): void {
  const focused = event.target instanceof Element ? event.target : document.body;
  const typing = focused.matches("textarea, select, input:not([type=range])");
  const pressing = event.key === " " && focused.matches("button, a");
  const command = KEYS[event.key];

  if (!command || typing || pressing || event.altKey || event.ctrlKey || event.metaKey) {
    handleKey(replay.past, event);
  } else {
    event.preventDefault();
    command(replay);
  }
}
