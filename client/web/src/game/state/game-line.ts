import { signal } from "@preact/signals";

import { RefusalCode } from "../../../generated/wire/envelope_pb";
import type { Advice, Offer, Order } from "../../../generated/wire/order_pb";
import type { Say, Update } from "../../../generated/wire/play_pb";
import type { Sight } from "../../../generated/wire/view_pb";
import { type Connection, explain, isRefusal, randomId, RefusedError, type ReplyBody } from "../../net/connection";
import { Pacer } from "../motion/pacer";
import type { TrialReferee } from "../orders/trial";
import { Volleys } from "../standing/volleys";
import { botSpeed } from "./preferences";
import type { WatchedGame } from "./watched-game";

const WATCH_AGAIN_MS = 1000;

/** How someone watches other than from his seat. */
export interface Viewpoint {
  onlookerSecret?: string;
  asOnlooker?: boolean;
}

/** Keeps a WatchedGame up to date, across lost connections, and carries the viewer's requests about it. */
export class GameLine implements TrialReferee {
  /** Why the server will not show this game. */
  readonly refusal = signal("");

  /** The umpire's reason for the next order that he gives. */
  readonly reason = signal("");

  readonly pacer = new Pacer({
    show: (update, tempo) => this.onUpdate?.(update, tempo),
    speed: () => botSpeed.current.peek(),
    unwatched: () => document.hidden,
  });

  private onUpdate: ((update: Update, tempo: number) => void) | undefined;
  private eyes: number | undefined;
  private readonly volleys = new Volleys();

  constructor(
    private readonly connection: Connection,
    private readonly game: WatchedGame,
    private readonly address: Viewpoint & { game: string },
  ) {}

  /** `onUpdate` must add the update to the game. Returns the way to stop. */
  open(onUpdate: (update: Update, tempo?: number) => void): () => void {
    this.onUpdate = onUpdate;

    // A player who turns to another tab is called back when his go comes, so nothing must wait to be shown.
    const catchUp = (): void => void (document.hidden && this.pacer.skip());
    document.addEventListener("visibilitychange", catchUp);

    const stops = [
      this.connection.onPush((body) => this.receive(body)),
      this.connection.onOnline(() => void this.watch()),
    ];
    if (this.connection.status.peek() === "online") {
      void this.watch();
    }

    return () => {
      this.onUpdate = undefined;
      this.pacer.clear();
      document.removeEventListener("visibilitychange", catchUp);
      stops.forEach((stop) => stop());
    };
  }

  async ask(order: Order): Promise<Advice> {
    return (await this.connection.requestUntilAnswered({ case: "ask", value: order })).value;
  }

  async listTrials(piece: number): Promise<readonly Offer[]> {
    return (await this.connection.requestUntilAnswered({ case: "listTrials", value: { piece } })).value.offers;
  }

  async tryOut(order: Order): Promise<Advice> {
    return (await this.connection.requestUntilAnswered({ case: "tryOut", value: order })).value;
  }

  async suggest(side: number): Promise<Order> {
    const { order, verdict } = (await this.connection.request({ case: "suggest", value: { side } })).value;
    if (verdict.case === "refusal") throw new Error(verdict.value);
    if (!order) throw new Error("The computer has nothing to suggest.");
    return order;
  }

  async give(order: Order): Promise<void> {
    if (this.pacer.behind > 0) this.pacer.skip();
    const value = { id: randomId(), order, reason: this.reason.peek() };
    await this.volleys.own(this.connection.requestUntilAnswered({ case: "giveOrder", value }));
    this.reason.value = "";
  }

  async undo(): Promise<void> {
    const value = { id: randomId(), atUpdate: this.game.seenUpdate };
    await this.volleys.own(this.connection.requestUntilAnswered({ case: "undo", value }));
  }

  async say(text: string, { channel, side, member }: Partial<Say>): Promise<void> {
    const value = { id: randomId(), text, channel, side, member };
    await this.connection.requestUntilAnswered({ case: "say", value });
  }

  async look(piece: number): Promise<Sight> {
    const atUpdate = this.pacer.behind > 0 ? this.game.seenUpdate : 0;
    return (await this.connection.requestUntilAnswered({ case: "look", value: { piece, atUpdate } })).value;
  }

  async readEarlierEvents(): Promise<void> {
    const value = { beforeUpdate: this.game.eventsFrom.value };
    this.game.addHistory((await this.connection.requestUntilAnswered({ case: "readHistory", value })).value);
  }

  /** For the umpire: see the game as one side does, or with no side, see everything again. */
  lookThrough(side: number | undefined): Promise<void> {
    this.eyes = side;
    return this.watch();
  }

  private async watch(forgetting = false): Promise<void> {
    this.pacer.skip();

    // Updates are counted for each point of view, so nothing is kept through a change of eyes.
    const afresh = forgetting || this.eyes !== this.game.eyes.peek();
    const seen = afresh ? {} : { seenUpdate: this.game.seenUpdate, seenChat: this.game.seenChat };
    const value = { ...this.address, ...seen, eyes: this.eyes, changesOnly: true };

    try {
      const snapshot = (await this.connection.request({ case: "watch", value })).value;

      // A new seed may mean a restored backup, which uses the numbers of lost updates again.
      const known = this.game.snapshot.peek();
      if (!afresh && known && known.laterSeedHashes.length !== snapshot.laterSeedHashes.length) {
        return await this.watch(true);
      }

      this.pacer.clear();
      if (afresh) this.game.replaceWith(snapshot);
      else this.game.catchUpWith(snapshot);
      this.refusal.value = "";
    } catch (error) {
      // If the line dropped, the next one watches afresh.
      if (isRefusal(error, RefusalCode.TRY_LATER)) {
        setTimeout(() => void (this.onUpdate && this.watch()), WATCH_AGAIN_MS);
      } else if (error instanceof RefusedError) {
        this.refusal.value = explain(error);
      }
    }
  }

  private receive(body: ReplyBody): void {
    // Until the first snapshot, what comes is about the game that the connection watched before.
    if (!this.game.snapshot.peek()) {
      return;
    }

    const latest = this.game.seenUpdate + this.pacer.behind;
    if (body.case === "snapshot") {
      this.pacer.clear();
      this.eyes = body.value.eyes;
      this.game.replaceWith(body.value);
    } else if (body.case === "update" && body.value.number === latest + 1) {
      this.pacer.take(this.volleys.paced(body.value, this.game.company.peek()?.pace));
    } else if (body.case === "update" && body.value.number > latest) {
      void this.watch();
    } else if (body.case === "company") {
      this.game.takeCompany(body.value);
    } else if (body.case === "chatLine") {
      this.game.addChatLine(body.value);
    }
  }
}
