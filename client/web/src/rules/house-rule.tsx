import type { JSX } from "preact";

import { HouseRuleKind, type HouseRule } from "../../generated/wire/house_rules_pb";

export function differs({ value, bookValue }: HouseRule): boolean {
  return value !== bookValue;
}

/** The players chose it. A value that the scenario lays down is no house rule, whatever the book says. */
export function isHouseRule({ value, scenarioValue }: HouseRule): boolean {
  return value !== scenarioValue;
}

export function houseRuleCount(count: number): string {
  return `${count || "No"} house ${count === 1 ? "rule" : "rules"}`;
}

/** A value as the manual writes it. It has a plus sign if the manual's own words, `written`, have a sign. */
export function spell(rule: HouseRule, value: string, written = ""): string {
  if (rule.kind === HouseRuleKind.FLAG) return value === "true" ? "yes" : "no";
  if (rule.kind === HouseRuleKind.CHOICE) return value.replaceAll("-", " ");
  if (/^-\d/.test(value)) return value.replace("-", "−");
  return /^[+−-]\d/.test(written) ? `+${value}` : value;
}

export function spellWithUnit(rule: HouseRule, value: string): string {
  return rule.kind === HouseRuleKind.INCHES ? `${value}\u00a0in` : spell(rule, value);
}

/** This game's value, marked as Simon's or ours, and with the book's beside it when they differ. */
export function RuleValue({ rule, written }: { rule: HouseRule; written?: string }): JSX.Element {
  const book = spell(rule, rule.bookValue, written);

  if (differs(rule)) {
    return (
      <mark class="rule-changed" title={rule.label}>
        <b>{spell(rule, rule.value, written)}</b> ({isHouseRule(rule) ? "" : "this scenario; "}book: {book})
      </mark>
    );
  }

  return (
    <span
      class={rule.simons ? "rule-simons" : "rule-ours"}
      title={`${rule.label}: ${rule.simons ? "Simon’s" : "ours"}`}
    >
      {book}
    </span>
  );
}

export function Key({ anyChanged }: { anyChanged: boolean }): JSX.Element {
  return (
    <p class="rule-key quiet">
      <span>
        <span class="rule-simons">80</span> Wally Simon’s own number
      </span>
      <span>
        <span class="rule-ours">5</span> ours, where he gives none
      </span>
      {anyChanged && (
        <span>
          <mark class="rule-changed">
            <b>60</b>
          </mark>{" "}
          changed in this game
        </span>
      )}
    </p>
  );
}
