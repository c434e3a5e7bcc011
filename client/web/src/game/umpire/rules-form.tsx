import "../../house-rules/editor.css";

import type { JSX } from "preact";

import type { HouseRule } from "../../../generated/wire/house_rules_pb";
import { type Draft, draftOf } from "../../house-rules/draft";
import { RuleList } from "../../house-rules/rule-list";
import { useAnswer } from "../../net/hooks";
import { spell, spellWithUnit } from "../../rules/house-rule";
import { Problem } from "../../ui/note";
import { type FormProps, ReasonField, useActing } from "./acting";
import { type Change, changesTo, settingsFor } from "./changes";

function inWords({ rule, value }: Change): string {
  return `${rule.label}: ${spell(rule, rule.value)} to ${value === undefined ? "?" : spellWithUnit(rule, value)}`;
}

function FixedRules({ rules }: { rules: readonly HouseRule[] }): JSX.Element | null {
  return rules.length > 0 ? (
    <p class="quiet">Fixed once the game has begun: {rules.map(({ label }) => label).join("; ")}.</p>
  ) : null;
}

function RuleChanges({ session, close, rules }: FormProps & { rules: readonly HouseRule[] }): JSX.Element {
  const { typedRules } = session.desk;
  const acting = useActing(session);

  const changeable = rules.filter((rule) => !rule.fixedInPlay);
  const inPlay = draftOf(changeable);
  const changes = changesTo(changeable, typedRules.value);

  function keep({ typed }: Draft): void {
    typedRules.value = Object.fromEntries(Object.entries(typed).filter(([name, text]) => text !== inPlay.began[name]));
  }

  function leave(): void {
    typedRules.value = {};
    close();
  }

  const apply = (): void =>
    acting.run(() => ({ case: "changeRules", value: { settings: settingsFor(changes) } }), leave);

  return (
    <>
      <div class="rules-editor-list">
        <RuleList
          rules={changeable}
          draft={{ ...inPlay, typed: { ...inPlay.typed, ...typedRules.value } }}
          onChange={keep}
        />
      </div>
      <div class="umpire-rule-changes" role="status" tabIndex={0}>
        {changes.length > 0 ? (
          <b>{changes.map(inWords).join("; ")}</b>
        ) : (
          <FixedRules rules={rules.filter((rule) => rule.fixedInPlay)} />
        )}
      </div>
      <Problem text={acting.problem} />
      <div class="umpire-buttons">
        <ReasonField {...acting} />
        <button onClick={leave}>Cancel</button>
        <button class="go" disabled={changes.length === 0} onClick={apply}>
          Change the rules
        </button>
      </div>
    </>
  );
}

export function RulesForm({ session, close }: FormProps): JSX.Element {
  const book = useAnswer(session.connection, { case: "readRules", value: {} }, session.game.snapshot.value);

  return book.value ? (
    <RuleChanges session={session} close={close} rules={book.value.houseRules} />
  ) : (
    <Problem text={book.problem} />
  );
}
