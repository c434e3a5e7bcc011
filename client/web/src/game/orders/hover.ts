import { signal } from "@preact/signals";

import { type Answer, BlankKind } from "../../../generated/wire/order_pb";
import { distance, type Spot } from "../board/geometry";
import { pointAnswer } from "./answers";
import { advised, answersWith, blankIndexFor, type Draft, facingAt, orderFor } from "./draft";
import type { Referee } from "./order-builder";

// A pointer moves hundreds of times a second, and each question has the server find a route.
const PAUSE_MS = 30;

/** What the order would be if the player clicked where the pointer is. */
export class Hover {
  readonly draft = signal<Draft | undefined>(undefined);

  private wanted: { draft: Draft; index: number; answer: Answer } | undefined;
  private asking = false;

  constructor(private readonly referee: Referee) {}

  over(draft: Draft, spot: Spot): void {
    const facing = facingAt(draft, spot);
    const index = blankIndexFor(draft, facing ? BlankKind.FACING : BlankKind.POINT) ?? -1;
    const blank = draft.blanks[index];
    if (!facing && (!blank?.centre || distance(blank.centre, spot) > blank.radius)) {
      this.clear();
      return;
    }

    this.wanted = { draft, index, answer: facing ?? pointAnswer(spot) };
    if (!this.asking) {
      void this.keepAsking();
    }
  }

  clear(): void {
    this.wanted = undefined;
    this.draft.value = undefined;
  }

  private async keepAsking(): Promise<void> {
    this.asking = true;
    let asked: typeof this.wanted;
    while (this.wanted && this.wanted !== asked) {
      asked = this.wanted;
      const answers = answersWith(asked.draft, asked.index, asked.answer);
      const advice = await this.referee.ask(orderFor(asked.draft.offer, answers)).catch(() => undefined);
      if (this.isStillOver(asked.draft)) {
        this.draft.value = advice && advised(asked.draft, answers, advice);
      }
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    this.asking = false;
  }

  private isStillOver(draft: Draft): boolean {
    return this.wanted?.draft === draft;
  }
}
