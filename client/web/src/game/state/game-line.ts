import { signal } from "@preact/signals";

import { RefusalCode } from "../../../generated/wire/envelope_pb";
import type { Advice, Order } from "../../../generated/wire/order_pb";
import type { Update } from "../../../generated/wire/play_pb";
import type { Sight } from "../../../generated/wire/view_pb";
import { type Connection, explain, isRefusal, randomId, RefusedError, type ReplyBody } from "../../net/connection";
import type { Referee } from "../orders/order-builder";
import type { WatchedGame } from "./watched-game";

const WATCH_AGAIN_MS = 1000;

/** Keeps a WatchedGame up to date, across lost connections, and carries the viewer's requests about it. */
export class GameLine implements Referee {
  /** Why the server will not show this game. */
  readonly refusal = signal("");

  private closed = false;

  constructor(
    private readonly connection: Connection,
    private readonly game: WatchedGame,
    private readonly address: { game: string; onlookerSecret?: string },
  ) {}

  /** `onUpdate` must add the update to the game. Returns the way to stop. */
  open(onUpdate: (update: Update) => void): () => void {
    const stops = [
      this.connection.onPush((body) => this.receive(body, onUpdate)),
      this.connection.onOnline(() => void this.watch()),
    ];
    if (this.connection.status.peek() === "online") {
      void this.watch();
    }

    return () => {
      this.closed = true;
      stops.forEach((stop) => stop());
    };
  }

  async ask(order: Order): Promise<Advice> {
    return (await this.connection.requestUntilAnswered({ case: "ask", value: order })).value;
  }

  async give(order: Order): Promise<void> {
    await this.connection.requestUntilAnswered({ case: "giveOrder", value: { id: randomId(), order } });
  }

  async undo(): Promise<void> {
    const value = { id: randomId(), atUpdate: this.game.seenUpdate };
    await this.connection.requestUntilAnswered({ case: "undo", value });
  }

  async say(text: string): Promise<void> {
    await this.connection.requestUntilAnswered({ case: "say", value: { id: randomId(), text } });
  }

  async look(piece: number): Promise<Sight> {
    return (await this.connection.requestUntilAnswered({ case: "look", value: { piece } })).value;
  }

  async readEarlierEvents(): Promise<void> {
    const value = { beforeUpdate: this.game.eventsFrom.value };
    this.game.addHistory((await this.connection.requestUntilAnswered({ case: "readHistory", value })).value);
  }

  private async watch(): Promise<void> {
    const value = { ...this.address, seenUpdate: this.game.seenUpdate, seenChat: this.game.seenChat };
    try {
      this.game.catchUpWith((await this.connection.request({ case: "watch", value })).value);
      this.refusal.value = "";
    } catch (error) {
      // If the line dropped, the next one watches afresh.
      if (isRefusal(error, RefusalCode.TRY_LATER)) {
        setTimeout(() => void (this.closed || this.watch()), WATCH_AGAIN_MS);
      } else if (error instanceof RefusedError) {
        this.refusal.value = explain(error);
      }
    }
  }

  private receive(body: ReplyBody, onUpdate: (update: Update) => void): void {
    // Until the first snapshot, what comes is about the game that the connection watched before.
    if (!this.game.snapshot.peek()) {
      return;
    }

    if (body.case === "snapshot") {
      this.game.replaceWith(body.value);
    } else if (body.case === "update" && body.value.number === this.game.seenUpdate + 1) {
      onUpdate(body.value);
    } else if (body.case === "update" && body.value.number > this.game.seenUpdate) {
      void this.watch();
    } else if (body.case === "company") {
      this.game.company.value = body.value;
    } else if (body.case === "chatLine") {
      this.game.addChatLine(body.value);
    }
  }
}
