import { batch, computed, effect, signal, untracked } from "@preact/signals";

import type { Event } from "../../generated/wire/event_pb";
import { BlankKind, type Offer, type Preview } from "../../generated/wire/order_pb";
import type { Update } from "../../generated/wire/play_pb";
import type { View } from "../../generated/wire/view_pb";
import { type Connection, explain } from "../net/connection";
import { shapesOf } from "../scenery/areas/shapes";
import { Camera } from "./board/camera";
import type { Box, Spot } from "./board/geometry";
import { followThePlay } from "./board/follow";
import { Playback } from "./motion/playback";
import { legalOptions } from "./orders/answers";
import { blankFor, type Draft } from "./orders/draft";
import { Hover } from "./orders/hover";
import { OrderBuilder } from "./orders/order-builder";
import { Selection } from "./orders/selection";
import { GameLine } from "./state/game-line";
import { isOnTable } from "./state/pieces";
import { firstSeedHash } from "./state/stored";
import { type Tool, Tools } from "./state/tools";
import { WatchedGame } from "./state/watched-game";

export type DialogName = "menu" | "rules" | "house-rules" | "briefing" | "forces" | "invitations" | "keys" | "result";
export type TabName = "orders" | "team" | "cards" | "log";

/** One visit to one game: the parts of the screen's state, and how a change in one reaches the others. */
export class Session {
  readonly game = new WatchedGame();
  readonly camera = new Camera();
  readonly playback = new Playback();
  readonly tools = new Tools();
  readonly line: GameLine;
  readonly builder: OrderBuilder;
  readonly selection: Selection;
  readonly hover: Hover;

  readonly dialog = signal<DialogName | undefined>(undefined);
  readonly tab = signal<TabName>("orders");

  /** A chat line that is half typed. It outlasts a change of tab. */
  readonly unsaid = signal("");

  /** The piece whose data sheet lies open on the table, and the piece under the mouse. */
  readonly inspected = signal(0);
  readonly pointedAt = signal(0);
  readonly pointedArea = signal(0);

  /** The id and role of the contest that the player has put away. Its outcome is shown all the same. */
  readonly hiddenContest = signal("");

  private readonly viewBefore = signal<View | undefined>(undefined);

  /** The pieces that a finger may have meant, to choose among. */
  readonly huddle = signal<readonly number[]>([]);

  /** Where the arrow keys have got to. */
  readonly cursor = signal<Spot | undefined>(undefined);

  /** The pieces on the table as they are to be drawn now, which in an animation lags behind the game. */
  readonly standing = computed(() =>
    this.game.pieces.value.map((piece) => this.playback.staged(piece)).filter(isOnTable),
  );

  /** The game's events, but for those that an animation has yet to show. */
  readonly toldEvents = computed(() => {
    const withheld = this.playback.withheld.value;
    return this.game.events.value.filter((event) => !withheld.includes(event));
  });

  /** The view without what the dice that are still rolling have done to it. */
  readonly shownView = computed(() => (this.playback.rolling.value ? this.viewBefore.value : this.game.view.value));

  /** The panel in which the game is being played, or has just been, unless it is put away. */
  readonly contest = computed(() => {
    const shown = this.shownView.value?.panels.find(({ role }) => role !== "box");
    const panel = this.game.view.value?.panels.find(({ id }) => id === shown?.id) ?? shown;
    return panel && `${panel.id} ${panel.role}` !== this.hiddenContest.value ? panel : undefined;
  });

  /** None on a free table. */
  readonly areas = computed(() => shapesOf(this.game.snapshot.value?.table));

  /** The orders that a click on the ground, on a piece, and on a card would answer. */
  readonly groundOrder = computed(() => {
    const kind = this.areas.value.length > 0 ? BlankKind.AREA : BlankKind.POINT;
    return this.orderAnsweredBy(kind, this.selection.move.value) ?? this.orderAnsweredBy(BlankKind.FACING);
  });
  readonly cardOrder = computed(() => this.orderAnsweredBy(BlankKind.CARD, this.selection.card.value));
  readonly pieceOrder = computed(() => this.orderAnsweredBy(BlankKind.PIECE, this.selection.fire.value));

  /** The areas that a click would choose. */
  readonly litAreas = computed(() => {
    const order = this.playback.rolling.value ? undefined : this.groundOrder.value;
    return legalOptions(order && blankFor(order, BlankKind.AREA));
  });

  /** The preview whose marks are on the table. */
  readonly shownPreview = computed<Preview | undefined>(
    () => this.hover.draft.value?.preview ?? this.builder.draft.value?.preview,
  );

  /** The game has a result, and the last shot has been seen. */
  readonly over = computed(() => !!this.game.view.value?.result && this.playback.withheld.value.length === 0);

  /** Where the labels that stand for a piece were last drawn. */
  tagTargets: readonly { box: Box; piece: number }[] = [];
  areaTargets: readonly { box: Box; area: number }[] = [];

  /** The first that this browser saw. */
  seedHash: Uint8Array | undefined;

  constructor(
    readonly connection: Connection,
    readonly gameId: string,
    onlookerSecret?: string,
  ) {
    this.line = new GameLine(connection, this.game, { game: gameId, onlookerSecret });
    this.builder = new OrderBuilder(this.line);
    this.selection = new Selection(this.line);
    this.hover = new Hover(this.line);
  }

  /** Returns the way to end it. */
  start(): () => void {
    const stops = [
      this.line.open((update) => this.receive(update)),
      effect(() => this.takeSnapshot()),
      effect(() => this.callToOrders()),
      effect(() => this.followOffers()),
      effect(() => this.makeWayForDraft()),
      effect(() => this.keepSightFresh()),
      effect(() => this.announceResult()),
      followThePlay(this),
    ];
    return () => {
      stops.forEach((stop) => stop());
      this.playback.skip();
    };
  }

  select(piece: number): void {
    batch(() => {
      this.putEverythingDown();
      this.playback.clear();
      void this.selection.select(piece);
    });
  }

  begin(offer: Offer): void {
    this.putEverythingDown();
    this.tab.value = "orders";
    void this.builder.begin(offer);
  }

  toggleTool(tool: Tool): void {
    const putAway = this.tools.inHand.value === tool;
    batch(() => {
      this.putEverythingDown();
      if (!putAway) {
        this.playback.clear();
        this.tools.take(tool);
        this.tab.value = "orders";
        this.tools.looker.value = tool === "sight" ? this.selection.piece.value : 0;
      }
    });
  }

  /** The piece whose order is taken back is selected, to be given another. */
  undo(): void {
    if (this.game.update.value?.canUndo) {
      void this.builder.send(async () => {
        await this.line.undo();
        if (this.selection.able.value.includes(this.builder.lastOrdered)) {
          this.select(this.builder.lastOrdered);
        }
      });
    }
  }

  replay(event: Event): void {
    this.putEverythingDown();
    this.playback.play([event]);
  }

  hideContest(): void {
    const panel = this.contest.value;
    if (panel) {
      this.hiddenContest.value = `${panel.id} ${panel.role}`;
    }
  }

  /** Closes whatever was opened last. */
  backOut(): void {
    if (this.huddle.value.length > 0 || this.inspected.value) {
      this.huddle.value = [];
      this.inspected.value = 0;
    } else if (this.tools.inHand.value) {
      this.putEverythingDown();
    } else {
      this.hover.clear();
      this.playback.clear();
      void this.builder.back();
    }
  }

  private putEverythingDown(): void {
    batch(() => {
      this.builder.cancel();
      this.hover.clear();
      this.tools.take(undefined);
      this.inspected.value = 0;
      this.huddle.value = [];
      this.cursor.value = undefined;
    });
  }

  private orderAnsweredBy(kind: BlankKind, opening?: Draft): Draft | undefined {
    const draft = this.builder.draft.value;
    if (this.tools.inHand.value) {
      return undefined;
    }
    if (draft) {
      return blankFor(draft, kind) && draft;
    }
    return opening;
  }

  private receive(update: Update): void {
    const before = this.game.pieces.value;
    batch(() => {
      this.viewBefore.value = this.game.view.value;
      this.game.addUpdate(update);
      this.playback.play(update.events, before);
    });
  }

  private takeSnapshot(): void {
    const snapshot = this.game.snapshot.value;
    this.seedHash ??= snapshot && firstSeedHash(this.gameId, snapshot.seedHash);
    untracked(() => this.playback.clear());
  }

  private callToOrders(): void {
    if (this.game.ownGo.value && this.unsaid.peek() === "") {
      this.tab.value = "orders";
    }
  }

  private followOffers(): void {
    const offers = this.game.offers.value;
    untracked(() => {
      this.hover.clear();
      void this.selection.follow(offers);
      void this.builder.reconsider(offers);
    });
  }

  private makeWayForDraft(): void {
    if (this.builder.draft.value) {
      untracked(() => {
        this.playback.clear();
        if (this.contest.value?.role === "outcome") this.hideContest();
      });
      this.tab.value = "orders";
    } else {
      this.cursor.value = undefined;
    }
  }

  private keepSightFresh(): (() => void) | undefined {
    const looker = this.tools.looker.value;
    if (!looker || !this.game.update.value) {
      return undefined;
    }

    let wanted = true;
    untracked(() => this.line.look(looker)).then(
      (sight) => wanted && (this.tools.sight.value = sight),
      (error) => wanted && (this.builder.refusal.value = explain(error)),
    );
    return () => (wanted = false);
  }

  private announceResult(): void {
    if (this.over.value) {
      this.dialog.value = "result";
    }
  }
}
