import { batch, computed, signal } from "@preact/signals";

import type { Sight } from "../../../generated/wire/view_pb";
import type { Spot } from "../board/geometry";

export type Tool = "ruler" | "sight" | "point" | "edit";

export interface Tape {
  readonly from: Spot;
  readonly to: Spot;
  /** Its far end is put down, and no longer follows the pointer. */
  readonly fixed: boolean;
}

/** The ruler, the sight tool, the pointer and the umpire's editor. While one is in hand, clicks on the table give no orders. */
export class Tools {
  readonly inHand = signal<Tool | undefined>(undefined);

  /** The tool in hand takes any spot, whatever stands there. */
  readonly marksGround = computed(() => this.inHand.value === "ruler" || this.inHand.value === "point");

  /** The ruler's tape, or the arrow that is being drawn. */
  readonly tape = signal<Tape | undefined>(undefined);

  /** The piece whose sight is wanted, and the server's answer. */
  readonly looker = signal(0);
  readonly sight = signal<Sight | undefined>(undefined);

  take(tool: Tool | undefined): void {
    batch(() => {
      this.inHand.value = tool;
      this.tape.value = undefined;
      this.looker.value = 0;
      this.sight.value = undefined;
    });
  }

  startTape(from: Spot): void {
    this.tape.value = { from, to: from, fixed: false };
  }

  pullTape(to: Spot): void {
    const tape = this.tape.value;
    if (tape && !tape.fixed) {
      this.tape.value = { ...tape, to };
    }
  }

  /** Puts down the far end, or else starts a new measurement. */
  pinTape(spot: Spot): void {
    const tape = this.tape.value;
    if (tape && !tape.fixed) {
      this.tape.value = { ...tape, to: spot, fixed: true };
    } else {
      this.startTape(spot);
    }
  }
}
