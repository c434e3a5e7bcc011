import { between, distance, type Spot } from "../board/geometry";

export type Pointer = "mouse" | "touch";

/** What the board makes of pointers. Every spot is in pixels from its top left corner. */
export interface GestureHandler {
  tap(at: Spot, pointer: Pointer): void;
  /** Without this, a slow press is a tap or the start of a drag. */
  longPress?(at: Spot): void;
  hover(at: Spot | undefined): void;

  /** Whether a drag from here carries something. If not, it pans. */
  grab(at: Spot, pointer: Pointer): boolean;
  carry(to: Spot): void;
  /** Without a spot, the drag was broken off. */
  release(at: Spot | undefined, pointer: Pointer): void;

  pan(x: number, y: number): void;
  zoom(pivot: Spot, factor: number): void;
}

const LONG_PRESS_MS = 550;
const WOBBLE: Record<Pointer, number> = { mouse: 6, touch: 12 };

type Gesture = "none" | "press" | "carry" | "pan" | "spent";

/** Tells taps, long presses, drags and pinches apart. */
export class Gestures {
  private readonly down = new Map<number, Spot>();
  private gesture: Gesture = "none";
  private pointer: Pointer = "mouse";
  private start: Spot = { x: 0, y: 0 };
  private longPressTimer: ReturnType<typeof setTimeout> | undefined;
  private isSecondClick = false;

  constructor(private readonly handler: GestureHandler) {}

  press(id: number, at: Spot, pointer: Pointer): void {
    this.down.set(id, at);
    if (this.down.size > 1) {
      this.breakOff();
      this.gesture = "pan";
      return;
    }

    this.gesture = "press";
    this.pointer = pointer;
    this.start = at;
    this.isSecondClick = false;
    if (pointer === "touch" && this.handler.longPress) {
      this.longPressTimer = setTimeout(() => {
        this.gesture = "spent";
        this.handler.longPress?.(at);
      }, LONG_PRESS_MS);
    }
  }

  /**
   * Many people double-click everything, so the second click is no tap, even if the first was on a button that has since
   * gone. It may still start a drag. By touch, a second tap has a meaning of its own.
   */
  countClicks(count: number): void {
    this.isSecondClick = this.pointer === "mouse" && count > 1;
  }

  move(id: number, to: Spot, pointer: Pointer): void {
    const from = this.down.get(id);
    if (!from) {
      if (pointer === "mouse") {
        this.handler.hover(to);
      }
      return;
    }

    if (this.gesture === "press") {
      if (distance(this.start, to) <= WOBBLE[this.pointer]) {
        return;
      }
      clearTimeout(this.longPressTimer);
      this.gesture = this.handler.grab(this.start, this.pointer) ? "carry" : "pan";
    }

    this.down.set(id, to);
    if (this.gesture === "carry") {
      this.handler.carry(to);
    } else if (this.gesture === "pan") {
      this.panOrPinch(id, from, to);
    }
  }

  lift(id: number, at: Spot): void {
    if (!this.down.delete(id) || this.down.size > 0) {
      return;
    }
    clearTimeout(this.longPressTimer);

    if (this.gesture === "carry") {
      this.handler.release(at, this.pointer);
    } else if (this.gesture === "press" && !this.isSecondClick) {
      this.handler.tap(at, this.pointer);
    }
    this.gesture = "none";
  }

  cancel(): void {
    this.breakOff();
    this.down.clear();
    this.gesture = "none";
  }

  private breakOff(): void {
    clearTimeout(this.longPressTimer);
    if (this.gesture === "carry") {
      this.handler.release(undefined, this.pointer);
    }
  }

  private panOrPinch(id: number, from: Spot, to: Spot): void {
    const other = [...this.down].find(([otherId]) => otherId !== id)?.[1];
    if (!other) {
      this.handler.pan(to.x - from.x, to.y - from.y);
      return;
    }
    this.handler.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    this.handler.zoom(between(other, to, 0.5), distance(other, to) / Math.max(distance(other, from), 1));
  }
}
