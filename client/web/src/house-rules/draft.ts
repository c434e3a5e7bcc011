// The house rules of a game that has not started yet.
import type { HouseRule, Setting } from "../../generated/wire/house_rules_pb";
import { readValue } from "./values";

export type PlainSetting = Pick<Setting, "name" | "value">;

/** By the rule's name. A rule that is left out has the scenario's value. */
type Values = Readonly<Record<string, string>>;

export interface Draft {
  /** What it would be saved as. Empty until it has a name. */
  name: string;
  /** The values of the preset, saved set or file that it began as. */
  began: Values;
  typed: Values;
}

export const BY_THE_BOOK: Draft = { name: "", began: {}, typed: {} };

export function draftOf(settings: readonly PlainSetting[], name = ""): Draft {
  const values = Object.fromEntries(settings.map(({ name, value }) => [name, value]));
  return { name, began: values, typed: values };
}

export function typedFor(rule: HouseRule, draft: Draft): string {
  return draft.typed[rule.name] ?? rule.scenarioValue;
}

export function withValue(draft: Draft, rule: HouseRule, typed: string): Draft {
  return { ...draft, typed: { ...draft.typed, [rule.name]: typed } };
}

export function isFaulty(rule: HouseRule, draft: Draft): boolean {
  return readValue(rule, typedFor(rule, draft)) === undefined;
}

export function isChanged(rule: HouseRule, draft: Draft): boolean {
  return readValue(rule, typedFor(rule, draft)) !== rule.scenarioValue;
}

/** First to the value that it began with, and from there to the scenario's. */
export function wayBack(rule: HouseRule, draft: Draft): string | undefined {
  const now = readValue(rule, typedFor(rule, draft));
  const began = readValue(rule, draft.began[rule.name] ?? "") ?? rule.scenarioValue;
  if (now === rule.scenarioValue) return undefined;
  return now === began ? rule.scenarioValue : began;
}

/** Only what differs from the scenario. A faulty value is kept as typed, so that it is never dropped unseen. */
export function settingsOf(rules: readonly HouseRule[], draft: Draft): PlainSetting[] {
  return rules
    .filter((rule) => isChanged(rule, draft))
    .map((rule) => ({ name: rule.name, value: readValue(rule, typedFor(rule, draft)) ?? typedFor(rule, draft) }));
}

export function playAlike(rules: readonly HouseRule[], one: Draft, other: Draft): boolean {
  return JSON.stringify(settingsOf(rules, one)) === JSON.stringify(settingsOf(rules, other));
}
