// What the umpire's typing comes to, for the house rules of a game in play and for the fields of a piece.
import type { HouseRule } from "../../../generated/wire/house_rules_pb";
import { readValue, requirementOf } from "../../house-rules/values";

type Typed = Readonly<Record<string, string>>;

export interface Change {
  readonly rule: HouseRule;
  /** Not set while what is typed is no value that it can have. */
  readonly value: string | undefined;
}

/** Only what he has typed and is not so already: whatever else has changed meanwhile is left alone. */
export function changesTo(rules: readonly HouseRule[], typed: Typed): Change[] {
  return rules
    .map((rule) => ({ rule, text: typed[rule.name] }))
    .flatMap(({ rule, text }) => (text === undefined ? [] : [{ rule, value: readValue(rule, text) }]))
    .filter(({ rule, value }) => value !== rule.value);
}

/** Throws at a faulty value, with a sentence that names it. */
export function settingsFor(changes: readonly Change[]): { name: string; value: string }[] {
  return changes.map(({ rule, value }) => {
    if (value === undefined) throw new Error(`${rule.label}: ${requirementOf(rule)}`);
    return { name: rule.name, value };
  });
}

/** What a die with so many sides shows, or nothing. A ten-sided die reads 0 for 10, and a pair of them 00 for 100. */
export function readDie(typed: string, sides: number): number | undefined {
  const digits = typed.normalize("NFKC").trim();
  if (!/^\d+$/.test(digits)) return undefined;

  const value = Number(digits) === 0 && (sides === 10 || sides === 100) ? sides : Number(digits);
  return value >= 1 && value <= sides ? value : undefined;
}

/** From 1. Throws at anything else, with a sentence that starts with `what`. The server knows the upper limits. */
export function readWholeNumber(typed: string, what: string): number {
  const digits = typed.normalize("NFKC").trim();
  if (!/^\d+$/.test(digits) || Number(digits) === 0) throw new Error(`${what} must be a whole number, 1 or more.`);
  return Number(digits);
}
