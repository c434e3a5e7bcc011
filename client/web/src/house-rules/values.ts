// A house rule's value as a player types it, and as the server spells it.
import { HouseRuleKind, type HouseRule } from "../../generated/wire/house_rules_pb";

const WHOLE_NUMBER = /^[+-]?\d+$/;
const INCHES = /^\+?(\d+\.?\d{0,2}|\.\d{1,2})$/;

export function isLength(rule: HouseRule): boolean {
  return rule.kind === HouseRuleKind.INCHES;
}

/** Tablets and word processors turn a hyphen into a dash, and half the world writes a decimal comma. */
function plain(typed: string): string {
  return typed
    .normalize("NFKC")
    .trim()
    .replace(/^[-−–—]\s*/, "-")
    .replace(",", ".");
}

/** As the server spells it, or nothing if the rule cannot have that value. */
export function readValue(rule: HouseRule, typed: string): string | undefined {
  if (rule.kind === HouseRuleKind.TEXT) return typed.trim() || undefined;
  if (rule.choices.length > 0) return rule.choices.find((choice) => choice === typed);

  const text = plain(typed);
  const number = Number(text);
  const wellFormed = (isLength(rule) ? INCHES : WHOLE_NUMBER).test(text);
  return wellFormed && number >= Number(rule.least) && number <= Number(rule.most) ? String(number) : undefined;
}

/** Wargamers count percentages in fives and lengths in half inches. */
function stepOf(rule: HouseRule): number {
  const span = Number(rule.most) - Number(rule.least);
  if (isLength(rule)) return span >= 4 ? 0.5 : 0.05;
  return span >= 100 && Number(rule.bookValue) % 5 === 0 ? 5 : 1;
}

/** One step up or down, within the range. From a value that cannot be read, the step is from the scenario's. */
export function stepped(rule: HouseRule, typed: string, direction: 1 | -1): string {
  const next = Number(readValue(rule, typed) ?? rule.scenarioValue) + direction * stepOf(rule);
  return String(Math.min(Number(rule.most), Math.max(Number(rule.least), Number(next.toFixed(2)))));
}

/** "−100 to 100". */
export function rangeOf(rule: HouseRule): string {
  return `${rule.least} to ${rule.most}`.replaceAll("-", "−");
}

export function requirementOf(rule: HouseRule): string {
  if (rule.kind === HouseRuleKind.TEXT) return "It cannot be empty.";
  return isLength(rule)
    ? `Type inches from ${rangeOf(rule)}, to two decimal places at most.`
    : `Type a whole number from ${rangeOf(rule)}.`;
}
