import { computed, effect, untracked } from "@preact/signals";

import type { Session } from "../session";
import { hintsLearnt, hintsOn } from "../state/preferences";
import { type Hint, IN_PLAY, SETTING_UP } from "./hints";

/** Picks the one hint to show. A hint has been learnt once the player has gone on from where it was shown. */
export class Coach {
  readonly hint = computed(() => this.pick());

  constructor(private readonly session: Session) {}

  /** Returns the way to stop. */
  start(): () => void {
    let last: { step: string; name?: string } | undefined;

    return effect(() => {
      const now = { step: `${this.moment()} ${this.session.ownOrders.value}`, name: this.hint.value?.name };
      const passed = last?.step === now.step ? undefined : last?.name;
      last = now;
      if (passed) untracked(() => this.learn(passed));
    });
  }

  learn(name: string): void {
    hintsLearnt.update((names) => [...new Set([...names, name])]);
  }

  private moment(): Hint["moment"] {
    if (this.session.builder.draft.value) return "draft";
    return this.session.game.ownGo.value ? "go" : "wait";
  }

  private pick(): { name: string; text: string } | undefined {
    const { game, tools, trial } = this.session;
    const view = game.view.value;
    const busy = tools.inHand.value ?? (trial.piece.value || game.halted.value);
    if (!hintsOn.current.value || !view || view.result || game.playedSides.value.length === 0 || busy) return undefined;

    for (const hint of view.settingUp ? SETTING_UP : IN_PLAY) {
      const due = hint.moment === this.moment() && !hintsLearnt.current.value.includes(hint.name);
      const text = due && hint.words(this.session);
      if (text) return { name: hint.name, text };
    }
    return undefined;
  }
}

/** Turning them on again starts them from the first. */
export function toggleHints(): void {
  hintsOn.update((on) => !on);
  if (hintsOn.current.peek()) hintsLearnt.update(() => []);
}
