import type { ComponentChildren, JSX } from "preact";

import { Icon, type IconName } from "../../ui/icon";
import type { Replay } from "./replay";
import { chapterAt } from "./timeline";

interface StepButtonProps {
  icon: IconName;
  label: string;
  shortcut: string;
  onPress: () => void;
}

function StepButton({ icon, label, shortcut, onPress }: StepButtonProps): JSX.Element {
  return (
    <button class="square" aria-label={label} title={`${label} (${shortcut})`} onClick={onPress}>
      <Icon name={icon} />
    </button>
  );
}

function Transport({ replay }: { replay: Replay }): JSX.Element {
  const playing = replay.playing.value;

  return (
    <div class="row replay-transport">
      <StepButton icon="skip-back" label="Previous turn" shortcut="Page Up" onPress={() => replay.stepChapter(-1)} />
      <StepButton icon="left" label="Step back" shortcut="←" onPress={() => replay.step(-1)} />
      <button class="go replay-play" onClick={() => replay.togglePlaying()}>
        <Icon name={playing ? "pause" : "play"} />
        {playing ? "Pause" : "Play"}
      </button>
      <StepButton icon="right" label="Step forward" shortcut="→" onPress={() => replay.step(1)} />
      <StepButton icon="skip-on" label="Next turn" shortcut="Page Down" onPress={() => replay.stepChapter(1)} />
    </div>
  );
}

function Scrubber({ replay }: { replay: Replay }): JSX.Element {
  const { chapters = [], takenBack = [] } = replay.timeline.value ?? {};
  const [wanted, last] = [replay.wanted.value, replay.last.value];
  const share = (update: number): number => Math.min(Math.max((update - 1) / Math.max(last - 1, 1), 0), 1) * 100;

  return (
    <div class="scrubber">
      <div class="scrubber-track" aria-hidden="true">
        <i class="scrubber-seen" style={{ width: `${share(wanted)}%` }} />
        {takenBack.map(({ first, last: end }) => (
          <i class="scrubber-struck" style={{ left: `${share(first - 0.5)}%`, right: `${100 - share(end + 0.5)}%` }} />
        ))}
        {chapters.map(({ update }) => (
          <i class="scrubber-chapter" style={{ left: `${share(update)}%` }} />
        ))}
      </div>
      <input
        type="range"
        aria-label="Moment of the game"
        aria-valuetext={`${chapterAt(chapters, wanted)?.title ?? ""}, step ${wanted} of ${last}`}
        min={1}
        max={last}
        value={wanted}
        onInput={(event) => replay.goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function ViewSwitch({ replay }: { replay: Replay }): JSX.Element {
  const choice = (allShown: boolean, label: string): JSX.Element => (
    <button aria-pressed={replay.allShown.value === allShown} onClick={() => replay.showAll(allShown)}>
      {label}
    </button>
  );

  return (
    <div class="replay-switch" role="group" aria-label="What is shown">
      {choice(false, "As we saw it")}
      {choice(true, "Everything")}
    </div>
  );
}

/** `children` are further buttons that act on the moment shown, which is `replay.ownUpdate`. */
export function ReplayBar({ replay, children }: { replay: Replay; children?: ComponentChildren }): JSX.Element {
  return (
    <section class="replay-bar" aria-label="Replay" data-shown={replay.moment.value?.update}>
      <Scrubber replay={replay} />
      <Transport replay={replay} />
      <div class="row replay-actions">
        {replay.timeline.value?.hasTwoViews && <ViewSwitch replay={replay} />}
        {children}
      </div>
    </section>
  );
}
