import { batch, signal } from "@preact/signals";

import { eased, tween } from "../motion/tween";
import { reducedMotion } from "../state/media";
import { allowedScale, confined, type Framing, playingScale, showing, toScreen, toTable, zoomed } from "./framing";
import { between, type Size, type Spot } from "./geometry";

const GLIDE_MS = 280;

/** The part of the table that is on the screen. */
export class Camera {
  readonly framing = signal<Framing>({ x: 0, y: 0, scale: 0 });
  readonly screen = signal<Size>({ width: 0, height: 0 });

  private table: Size = { width: 1, height: 1 };
  private goal = this.framing.value;
  private stopGlide: (() => void) | undefined;

  // The player's own zoom. The camera draws back from it to show a long shot, and then returns to it.
  private chosenScale: number | undefined;

  // What was last shown on purpose, to show again when the screen changes size.
  private subject: readonly Spot[] = [];

  toScreen(spot: Spot): Spot {
    return toScreen(this.framing.value, spot);
  }

  toTable(pixel: Spot): Spot {
    return toTable(this.framing.value, pixel);
  }

  resize(table: Size, screen: Size): void {
    this.table = table;
    batch(() => {
      this.screen.value = screen;
      this.jumpTo(this.subject.length > 0 ? this.framingFor(this.subject) : this.keptFraming());
    });
  }

  show(spots: readonly Spot[]): void {
    if (spots.length === 0) {
      return;
    }
    this.subject = spots;
    if (this.screen.peek().width > 0) {
      this.glideTo(this.framingFor(spots));
    }
  }

  panBy(x: number, y: number): void {
    const from = this.framing.peek();
    this.subject = [];
    this.jumpTo(this.confine({ ...from, x: from.x + x, y: from.y + y }));
  }

  zoomAt(pivot: Spot, factor: number): void {
    const from = this.framing.peek();
    this.subject = [];
    this.chosenScale = allowedScale(from.scale * factor, this.table, this.screen.peek());
    this.jumpTo(this.confine(zoomed(from, this.chosenScale, pivot)));
  }

  /** Zooms on the spot, and brings it to the middle; without one, on the middle. */
  zoomBy(factor: number, spot?: Spot): void {
    const screen = this.screen.peek();
    const middle = { x: screen.width / 2, y: screen.height / 2 };
    const centre = spot ?? toTable(this.goal, middle);
    const scale = allowedScale(this.goal.scale * factor, this.table, screen);

    this.subject = [];
    this.chosenScale = scale;
    this.glideTo(this.confine({ scale, x: middle.x - centre.x * scale, y: middle.y - centre.y * scale }));
  }

  /** On a screen too small to play on like this, the camera closes in again at the next order. */
  showWholeTable(): void {
    this.subject = [];
    this.chosenScale = undefined;
    this.glideTo(this.confine({ x: 0, y: 0, scale: 0 }));
  }

  private framingFor(spots: readonly Spot[]): Framing {
    const screen = this.screen.peek();
    const scale = this.chosenScale ?? playingScale(this.table, screen);
    return showing(spots, this.confine(this.goal), scale, this.table, screen);
  }

  private keptFraming(): Framing {
    return this.confine({ ...this.goal, scale: this.chosenScale ?? 0 });
  }

  private confine(framing: Framing): Framing {
    return confined(framing, this.table, this.screen.peek());
  }

  private jumpTo(framing: Framing): void {
    this.stopGlide?.();
    this.goal = framing;
    this.framing.value = framing;
  }

  private glideTo(goal: Framing): void {
    if (goal.x === this.goal.x && goal.y === this.goal.y && goal.scale === this.goal.scale) {
      return;
    }
    if (reducedMotion.peek()) {
      this.jumpTo(goal);
      return;
    }

    const from = this.framing.peek();
    this.stopGlide?.();
    this.goal = goal;
    this.stopGlide = tween(GLIDE_MS, (share) => {
      const part = eased(share);
      this.framing.value = { ...between(from, goal, part), scale: from.scale + (goal.scale - from.scale) * part };
    });
  }
}
