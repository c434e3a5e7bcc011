import { computed, signal } from "@preact/signals";

import { areaAt } from "../../scenery/areas/shapes";
import type { Spot } from "../board/geometry";
import type { Session } from "../session";

export type Place = { readonly case: "at"; readonly value: Spot } | { readonly case: "area"; readonly value: number };

/** Piece 0 is a new one for the side. */
export interface Subject {
  readonly piece: number;
  readonly side: number;
}

export interface Changes {
  readonly place?: Place;
  readonly reason?: string;
  /** By the field's name. */
  readonly typed: Readonly<Record<string, string>>;
}

const NO_CHANGES: Changes = { typed: {} };

function keyOf(subject: Subject | undefined): string {
  return `${subject?.side} ${subject?.piece}`;
}

/** The piece that the umpire is editing. Each piece keeps its changes until they are applied or dropped. */
export class PieceEdits {
  private readonly chosen = signal<Subject | undefined>(undefined);
  private readonly unapplied = signal<Readonly<Record<string, Changes>>>({});

  readonly subject = computed(() => (this.session.tools.inHand.value === "edit" ? this.chosen.value : undefined));
  readonly changes = computed(() => this.unapplied.value[keyOf(this.subject.value)] ?? NO_CHANGES);

  constructor(private readonly session: Pick<Session, "tools" | "game" | "areas">) {}

  /** 0 puts the open one away. */
  open(id: number): void {
    const piece = this.session.game.piece(id);
    this.chosen.value = piece && { piece: piece.id, side: piece.side };
  }

  openNew(side: number): void {
    this.chosen.value = { piece: 0, side };
  }

  /** A tap on another piece opens that one. */
  tap(spot: Spot, piece: number | undefined): void {
    if (piece && piece !== this.subject.value?.piece) this.open(piece);
    else if (!piece) this.pointAt(spot);
  }

  /** A new piece starts from the middle of the table. */
  nudge(by: Spot): void {
    const { game } = this.session;
    const { place } = this.changes.value;
    const { width = 0, depth = 0 } = game.snapshot.value?.table ?? {};
    const stands = game.piece(this.subject.value?.piece ?? 0)?.at ?? { x: width / 2, y: depth / 2 };

    const from = place?.case === "at" ? place.value : stands;
    this.pointAt({ x: from.x + by.x, y: from.y + by.y });
  }

  /** On a map of areas it means the area, and the sea means nothing. */
  pointAt(spot: Spot): void {
    const areas = this.session.areas.value;
    const area = areaAt(areas, spot);

    if (areas.length === 0) this.place({ case: "at", value: { x: Math.round(spot.x), y: Math.round(spot.y) } });
    else if (area) this.place({ case: "area", value: area });
  }

  place(place: Place | undefined): void {
    this.keep(this.subject.value, { ...this.changes.value, place });
  }

  type(field: string, typed: string): void {
    this.keep(this.subject.value, { ...this.changes.value, typed: { ...this.changes.value.typed, [field]: typed } });
  }

  explain(reason: string): void {
    this.keep(this.subject.value, { ...this.changes.value, reason });
  }

  /** Drops its changes, and puts it away if it is still the one that is open. */
  finish(subject: Subject): void {
    this.keep(subject, NO_CHANGES);
    if (keyOf(subject) === keyOf(this.chosen.value)) this.chosen.value = undefined;
  }

  private keep(subject: Subject | undefined, changes: Changes): void {
    if (subject) this.unapplied.value = { ...this.unapplied.value, [keyOf(subject)]: changes };
  }
}
