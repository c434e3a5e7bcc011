import { batch, computed, signal } from "@preact/signals";

import type { Event } from "../../generated/wire/event_pb";
import { BlankKind, type Offer, type Preview } from "../../generated/wire/order_pb";
import type { Signal, Update } from "../../generated/wire/play_pb";
import type { View } from "../../generated/wire/view_pb";
import type { Connection } from "../net/connection";
import { hasRegions } from "../scenery/areas/regions";
import { shapesOf } from "../scenery/areas/shapes";
import { Camera } from "./board/camera";
import { Fog } from "./board/fog";
import type { Box, Spot } from "./board/geometry";
import { Coach } from "./coach/coach";
import { Looking } from "./correspondence/looking";
import type { Pacer } from "./motion/pacer";
import { Playback } from "./motion/playback";
import { legalOptions } from "./orders/answers";
import { blankFor, type Draft, isOfferOf } from "./orders/draft";
import { Hover } from "./orders/hover";
import { OrderBuilder } from "./orders/order-builder";
import { Selection } from "./orders/selection";
import { Trial } from "./orders/trial";
import { startReactions } from "./reactions";
import { GameLine, type Viewpoint } from "./state/game-line";
import { isOnTable } from "./state/pieces";
import { type Tool, Tools } from "./state/tools";
import { WatchedGame } from "./state/watched-game";
import { Conversations } from "./talk/conversations";
import { Signals } from "./talk/signals";
import { Desk } from "./umpire/desk";

export type DialogName =
  | "menu"
  | "rules"
  | "house-rules"
  | "briefing"
  | "forces"
  | "diary"
  | "book"
  | "invitations"
  | "seats"
  | "standing"
  | "pace"
  | "keys"
  | "notices"
  | "result"
  | "record";
export type TabName = "orders" | "team" | "cards" | "log";

/** One visit to one game: the parts of the screen's state, and what the player can do to them. */
export class Session {
  readonly game = new WatchedGame();
  readonly camera = new Camera();
  readonly playback = new Playback();
  readonly tools = new Tools();
  readonly signals = new Signals(this.game);
  readonly fog = new Fog(this.game, async () => (await this.line.look(0)).grounds);
  readonly coach = new Coach(this);
  readonly desk = new Desk(this);
  readonly looking = new Looking(this);
  readonly line: GameLine;
  readonly pacer: Pacer;
  readonly trial: Trial;
  readonly builder: OrderBuilder;
  readonly selection: Selection;
  readonly hover: Hover;
  readonly conversations: Conversations;

  readonly dialog = signal<DialogName | undefined>(undefined);
  readonly tab = signal<TabName>("orders");

  /** The replay has the screen. The game goes on arriving behind it. */
  readonly replaying = signal(false);

  /** Counts the orders that he has given in this visit. */
  readonly ownOrders = signal(0);

  /** The latest update was someone else's, and came while he was giving or trying orders of his own. */
  readonly busy = signal(false);

  /** What a click can begin: the game's offers, or in a trial, the trial's. */
  readonly offers = computed(() => (this.trial.piece.value ? this.trial.offers.value : this.game.offers.value));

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
  readonly standing = computed(() => this.playback.cast(this.game.pieces.value).filter(isOnTable));

  /** The game's events, but for those that an animation has yet to show. */
  readonly toldEvents = computed(() => {
    const withheld = this.playback.withheld.value;
    return this.game.events.value.filter((event) => !withheld.includes(event));
  });

  /** The view without what the dice that are still rolling have done to it. */
  readonly shownView = computed(() => (this.playback.rolling.value ? this.viewBefore.value : this.game.view.value));

  /** The panel in which the game is being played, or has just been, unless it is put away. */
  readonly contest = computed(() => {
    const shown = this.shownView.value?.panels.find(({ role }) => role !== "box" && role !== "book");
    const panel = this.game.view.value?.panels.find(({ id }) => id === shown?.id) ?? shown;
    const editing = this.tools.inHand.value === "edit";
    return panel && !editing && `${panel.id} ${panel.role}` !== this.hiddenContest.value ? panel : undefined;
  });

  readonly isCampaign = computed(() => hasRegions(this.game.snapshot.value?.table));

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
  calloutBox: Box | undefined;
  areaTargets: readonly { box: Box; area: number }[] = [];

  /** The first that this browser saw. */
  seedHashes: readonly Uint8Array[] = [];

  constructor(
    readonly connection: Connection,
    readonly gameId: string,
    viewpoint: Viewpoint = {},
  ) {
    this.line = new GameLine(connection, this.game, { game: gameId, ...viewpoint });
    this.pacer = this.line.pacer;
    this.trial = new Trial(this.line);
    this.builder = new OrderBuilder(this.trial);
    this.selection = new Selection(this.trial);
    this.hover = new Hover(this.trial);
    this.conversations = new Conversations(gameId, this.game, connection.member);
  }

  /** Returns the way to end it. */
  start(): () => void {
    const stops = [
      this.line.open((update, tempo = 1) => this.receive(update, tempo)),
      this.connection.on("signal", (arrived) => this.showSignal(arrived)),
      ...startReactions(this),
      this.fog.start(),
      this.coach.start(),
      this.looking.start(),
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

  /** Shows what the computer would order, to be confirmed or dismissed. */
  async suggest(): Promise<void> {
    this.putEverythingDown();
    const side = this.game.piece(this.selection.piece.value)?.side ?? this.game.awaitedOffers.value[0]?.side ?? 0;

    await this.builder.suggest(this.line.suggest(side), (order) => {
      if (order.piece) void this.selection.select(order.piece);
      return this.game.offers.value.find((offer) => isOfferOf(order, offer));
    });
  }

  /** A piece with nothing to try shows its data sheet instead. */
  async tryOut(piece: number): Promise<void> {
    this.putEverythingDown();
    if (await this.trial.begin(piece).catch(() => false)) {
      this.tab.value = "orders";
    } else {
      this.inspected.value = piece;
    }
  }

  endTrial(): void {
    batch(() => {
      this.putEverythingDown();
      this.trial.end();
    });
  }

  skipAhead(): void {
    this.pacer.skip();
    this.playback.skip();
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
    if (this.game.update.value?.canUndo && !this.trial.piece.value) {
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
    this.busy.value = false;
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
    } else if (this.trial.piece.value && !this.builder.draft.value) {
      this.endTrial();
    } else if (this.pacer.pacing.value && !this.builder.draft.value) {
      this.skipAhead();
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

  private receive(update: Update, tempo: number): void {
    const { game, builder } = this;
    const before = game.pieces.value;
    const own = builder.sending.value && !update.byBot;
    const hadGo = game.ownGo.value;

    batch(() => {
      this.viewBefore.value = game.view.value;
      game.heldBack.value = false;
      game.addUpdate(update);
      if (own) this.ownOrders.value += 1;

      // What others do meanwhile is shown, but holds up no click of someone who is busy with his own pieces.
      this.busy.value = !own && ((hadGo && game.ownGo.value) || this.trial.piece.value > 0);
      this.playback.play(update.events, this.busy.value ? [] : before, tempo);
      game.heldBack.value = update.byBot && !hadGo && this.playback.playing.value;
    });
  }

  private showSignal(arrived: Signal): void {
    this.signals.add(arrived);

    // The table must not move under the finger of someone who is using it.
    if (!this.game.ownGo.value && !this.tools.inHand.value && !this.trial.piece.value) {
      this.camera.show(arrived.points);
    }
  }
}
