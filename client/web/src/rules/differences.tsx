import "./differences.css";

import type { JSX } from "preact";

import type { HouseRule } from "../../generated/wire/house_rules_pb";
import { differs, houseRuleCount, isHouseRule, spellWithUnit } from "./house-rule";

/** What the players have changed, and apart from that what the scenario lays down. It belongs on paper. */
export function Differences({ rules }: { rules: readonly HouseRule[] }): JSX.Element {
  const chosen = rules.filter(isHouseRule);
  const scenarios = rules.filter((rule) => differs(rule) && !isHouseRule(rule));

  return (
    <section class="rule-differences" aria-label="Where this game differs from the book">
      <b>{chosen.length > 0 ? houseRuleCount(chosen.length) : "This game is played by the book."}</b>
      {chosen.length > 0 && (
        <ul>
          {chosen.map((rule) => (
            <Difference key={rule.name} rule={rule} />
          ))}
        </ul>
      )}
      {scenarios.length > 0 && (
        <p class="quiet">
          The scenario itself sets:{" "}
          {scenarios.map((rule) => `${rule.label}, ${spellWithUnit(rule, rule.value)}`).join("; ")}.
        </p>
      )}
    </section>
  );
}

function Difference({ rule }: { rule: HouseRule }): JSX.Element {
  const source = rule.scenarioValue === rule.bookValue ? "book" : "scenario";

  return (
    <li>
      <span>
        <span class="quiet">{rule.heading} · </span>
        {rule.label}
      </span>{" "}
      <mark class="rule-changed">
        <b>{spellWithUnit(rule, rule.value)}</b> ({source}: {spellWithUnit(rule, rule.scenarioValue)})
      </mark>
    </li>
  );
}
