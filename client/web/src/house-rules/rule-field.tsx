import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

import { HouseRuleKind, type HouseRule } from "../../generated/wire/house_rules_pb";
import { spell, spellWithUnit } from "../rules/house-rule";
import { NAME_CHARACTERS } from "../ui/form";
import { Icon } from "../ui/icon";
import { isChanged, isFaulty, typedFor, wayBack, withValue, type Draft } from "./draft";
import { isLength, rangeOf, requirementOf, stepped } from "./values";

interface RuleFieldProps {
  rule: HouseRule;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

interface ControlProps {
  rule: HouseRule;
  typed: string;
  onType: (typed: string, unfinished?: boolean) => void;
  /** For the control that the label names. */
  attributes: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}

export function RuleField({ rule, draft, onChange }: RuleFieldProps): JSX.Element {
  const id = useId();
  // On the way to "-20" or "50", what has been typed so far is often wrong.
  const [typing, setTyping] = useState(false);

  const faulty = isFaulty(rule, draft) && !typing;
  const back = wayBack(rule, draft);
  const Control = controlFor(rule);

  function onType(typed: string, unfinished = false): void {
    setTyping(unfinished);
    onChange(withValue(draft, rule, typed));
  }

  function goBack(event: MouseEvent): void {
    onType(back ?? rule.scenarioValue);

    // The button is about to go. After a tap the focus stays away, or it would bring up the keyboard.
    if (event.detail === 0) document.getElementById(id)?.focus();
  }

  return (
    <div class="rule-field" data-changed={isChanged(rule, draft)} onFocusOut={() => setTyping(false)}>
      <div class="rule-field-words">
        <label for={id}>{rule.label}</label>
        <p id={`${id}-hint`} class={faulty ? "rule-field-fault" : "quiet"}>
          {faulty ? <span role="alert">{requirementOf(rule)}</span> : <Origin rule={rule} />}
        </p>
      </div>
      <Control
        rule={rule}
        typed={typedFor(rule, draft)}
        onType={onType}
        attributes={{ id, "aria-describedby": `${id}-hint`, "aria-invalid": faulty }}
      />
      {back !== undefined && (
        <button
          type="button"
          class="plain rule-field-back"
          aria-label={`Back to ${spell(rule, back)}: ${rule.label}`}
          onClick={goBack}
        >
          <Icon name="undo" />
          Back to {spell(rule, back)}
        </button>
      )}
    </div>
  );
}

/** Whose the book's value is, what the scenario makes of it, and how far it can go. */
function Origin({ rule }: { rule: HouseRule }): JSX.Element {
  return (
    <>
      <span class={rule.simons ? "rule-simons" : "rule-ours"}>
        {rule.simons ? "Simon’s" : "Ours"}: {spellWithUnit(rule, rule.bookValue)}
      </span>
      {rule.scenarioValue !== rule.bookValue && <span> This scenario: {spellWithUnit(rule, rule.scenarioValue)}</span>}
      {rule.choices.length === 0 && <span> Range: {rangeOf(rule)}</span>}
    </>
  );
}

export function controlFor(rule: HouseRule): (props: ControlProps) => JSX.Element {
  if (rule.kind === HouseRuleKind.TEXT) return TextControl;
  if (rule.kind === HouseRuleKind.FLAG) return FlagControl;
  return rule.kind === HouseRuleKind.CHOICE ? ChoiceControl : NumberControl;
}

function TextControl({ typed, onType, attributes }: ControlProps): JSX.Element {
  return (
    <input
      {...attributes}
      class="rule-field-control"
      autocomplete="off"
      maxLength={NAME_CHARACTERS}
      value={typed}
      onInput={(event) => onType(event.currentTarget.value, true)}
    />
  );
}

function FlagControl({ rule, typed, onType, attributes }: ControlProps): JSX.Element {
  return (
    <label class="rule-field-control rule-field-flag">
      <input
        {...attributes}
        type="checkbox"
        checked={typed === "true"}
        onChange={(event) => onType(String(event.currentTarget.checked))}
      />
      <span aria-hidden="true">{spell(rule, typed)}</span>
    </label>
  );
}

function ChoiceControl({ rule, typed, onType, attributes }: ControlProps): JSX.Element {
  return (
    <select
      {...attributes}
      class="rule-field-control"
      value={typed}
      onChange={(event) => onType(event.currentTarget.value)}
    >
      {rule.choices.map((choice) => (
        <option key={choice} value={choice}>
          {spell(rule, choice)}
        </option>
      ))}
    </select>
  );
}

/** Apple's number pads have no minus key, so a rule that can be negative gets the whole keyboard. */
function keyboardFor(rule: HouseRule): "text" | "decimal" | "numeric" {
  if (Number(rule.least) < 0) return "text";
  return isLength(rule) ? "decimal" : "numeric";
}

/** A text field, because a browser's own number field takes a comma in some countries and drops it in others. */
function NumberControl({ rule, typed, onType, attributes }: ControlProps): JSX.Element {
  const step = (direction: 1 | -1): void => onType(stepped(rule, typed, direction));

  function stepByKey(event: KeyboardEvent): void {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  }

  // The arrow keys do their work, so Tab passes them by.
  const stepButton = (direction: 1 | -1): JSX.Element => (
    <button
      type="button"
      class="square"
      tabIndex={-1}
      aria-label={`${direction > 0 ? "More" : "Less"}: ${rule.label}`}
      onClick={() => step(direction)}
    >
      <Icon name={direction > 0 ? "plus" : "minus"} />
    </button>
  );

  return (
    <div class="rule-field-control rule-field-number">
      {stepButton(-1)}
      <input
        {...attributes}
        inputMode={keyboardFor(rule)}
        autocomplete="off"
        autocorrect="off"
        maxLength={12}
        value={typed}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onType(event.currentTarget.value, true)}
        onChange={(event) => onType(event.currentTarget.value)}
        onKeyDown={stepByKey}
      />
      {stepButton(1)}
    </div>
  );
}
