import type { JSX } from "preact";

import { Differences } from "../../rules/differences";
import { houseRuleCount, isHouseRule } from "../../rules/house-rule";
import { Icon } from "../../ui/icon";
import type { Session } from "../session";

/** On the table for as long as the game is not played by the book. */
export function HouseRulesChip({ session }: { session: Session }): JSX.Element | null {
  const count = session.game.snapshot.value?.houseRules.filter(isHouseRule).length;

  return count ? (
    <button class="house-rules-chip" onClick={() => (session.dialog.value = "house-rules")}>
      <span>{houseRuleCount(count)}</span>
    </button>
  ) : null;
}

export function HouseRules({ session }: { session: Session }): JSX.Element {
  return (
    <div class="stack">
      <div class="paper house-rules-sheet">
        <Differences rules={session.game.snapshot.value?.houseRules ?? []} />
      </div>
      <button onClick={() => (session.dialog.value = "rules")}>
        <Icon name="book" />
        Read this game’s rules
      </button>
    </div>
  );
}
