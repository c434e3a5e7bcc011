import "./rules-choice.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { HouseRule, RuleBook } from "../../generated/wire/house_rules_pb";
import { useTask } from "../net/hooks";
import { houseRuleCount, spellWithUnit } from "../rules/house-rule";
import { Choice } from "../ui/form";
import { Icon } from "../ui/icon";
import { Problem } from "../ui/note";
import { draftOf, isChanged, playAlike, typedFor, type Draft } from "./draft";
import type { SavedSets } from "./saved-sets";

const CHANGES_IN_SUMMARY = 2;

interface RulesChoiceProps {
  book: RuleBook;
  saved: SavedSets;
  draft: Draft;
  onChange: (draft: Draft) => void;
  onEdit: () => void;
}

interface Option {
  key: string;
  title: string;
  summary: string;
  draft: Draft;
  deletable?: boolean;
}

/** "Grenades, 2; Longest throw, 10 in; and 3 more.". */
function summaryOf(rules: readonly HouseRule[], draft: Draft): string {
  const changes = rules
    .filter((rule) => isChanged(rule, draft))
    .map((rule) => `${rule.label}, ${spellWithUnit(rule, typedFor(rule, draft))}`);

  const more = changes.length - CHANGES_IN_SUMMARY;
  const listed = [...changes.slice(0, CHANGES_IN_SUMMARY), ...(more > 0 ? [`and ${more} more`] : [])];
  return `${listed.join("; ") || houseRuleCount(0)}.`;
}

function optionsOf({ presets, houseRules }: RuleBook, saved: SavedSets): Option[] {
  return [
    ...presets.map(({ name, title, summary, settings }) => ({ key: name, title, summary, draft: draftOf(settings) })),
    ...saved.sets.map(({ name, settings }) => {
      const draft = draftOf(settings, name);
      return { key: `saved ${name}`, title: name, summary: summaryOf(houseRules, draft), draft, deletable: true };
    }),
  ];
}

/** The presets, the member's saved sets and any changes of the moment, with the way in to the form. */
export function RulesChoice({ book, saved, draft, onChange, onEdit }: RulesChoiceProps): JSX.Element {
  const rules = book.houseRules;
  const [picked, setPicked] = useState<string>();
  // Kept on the list while he looks at another choice, so that a stray tap loses nothing.
  const [setAside, setSetAside] = useState<Draft>();

  const options = optionsOf(book, saved);
  const alikeOf = (one: Draft): Option[] => options.filter((option) => playAlike(rules, option.draft, one));
  const unsaved = [draft, setAside].find((one) => one && alikeOf(one).length === 0);
  if (unsaved) {
    options.push({ key: "not saved", title: "Your changes", summary: summaryOf(rules, unsaved), draft: unsaved });
  }

  const alike = alikeOf(draft);
  const named = alike.filter((option) => option.draft.name === draft.name);
  const chosen = named.find(({ key }) => key === picked) ?? named[0] ?? alike[0];

  function choose(option: Option): void {
    setSetAside(unsaved);
    setPicked(option.key);
    onChange(option.draft);
  }

  return (
    <div class="rules-choice">
      <button type="button" onClick={onEdit}>
        <Icon name="pencil" />
        Change the numbers
      </button>
      <fieldset class="field">
        <legend>Rules</legend>
        {options.map((option) => (
          <div key={option.key} class="rules-option">
            <Choice group="rules" chosen={option === chosen} onChoose={() => choose(option)}>
              <div>
                <b>{option.title}</b>
                <div class="quiet">{option.summary}</div>
              </div>
            </Choice>
            {option.deletable && <DeleteSet name={option.title} saved={saved} />}
          </div>
        ))}
      </fieldset>
    </div>
  );
}

function DeleteSet({ name, saved }: { name: string; saved: SavedSets }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const task = useTask();

  return (
    <>
      <button
        type="button"
        class="square plain rules-option-bin"
        aria-label={`Delete ${name}`}
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      >
        <Icon name="bin" />
      </button>
      {asking && (
        <div class="row rules-option-question">
          <span class="grow">Delete this set for good?</span>
          <button type="button" onClick={() => setAsking(false)}>
            Keep
          </button>
          <button type="button" onClick={() => task.run(() => saved.remove(name))}>
            Delete
          </button>
        </div>
      )}
      <Problem text={task.problem} />
    </>
  );
}
