// An island's sequence cards.
import { create } from "@bufbuild/protobuf";

import { type Draft, type DraftCard, DraftCardSchema } from "../../../generated/wire/draft_pb";

// As a scenario's file allows.
export const MOST_CARDS = 50;
export const MOST_IN_STEP = 9;

export const STEPS = [
  { field: "move", rule: "move", label: "Move" },
  { field: "enemyFire", rule: "enemy-fire", label: "Enemy fires" },
  { field: "ownFire", rule: "own-fire", label: "Own fire" },
  { field: "rally", rule: "rally", label: "Rally" },
  { field: "removeFigures", rule: "remove-figures", label: "Figures off" },
] as const;

interface Rule {
  name: string;
  value: string;
}

/** A side's own secret cards, or with no side the open ones. It is the draft's own list. */
export function cardsOf(draft: Draft, side: number | undefined): DraftCard[] {
  return side === undefined ? draft.cards : (draft.sides[side]?.cards ?? []);
}

/** The cards that the house rules give, as in "card.assault.move". Of two rules with one name, the later counts. */
export function cardsInRules(rules: readonly Rule[]): DraftCard[] {
  const cards = new Map<string, DraftCard>();

  for (const { name, value } of rules) {
    const [heading, cardName = "", stepName] = name.split(".");
    const step = STEPS.find(({ rule }) => rule === stepName);
    if (heading !== "card" || !step) continue;

    const shown = cardName.charAt(0).toUpperCase() + cardName.slice(1);
    const card = cards.get(cardName) ?? create(DraftCardSchema, { name: shown });
    card[step.field] = Number(value) || 0;
    cards.set(cardName, card);
  }
  return [...cards.values()];
}
