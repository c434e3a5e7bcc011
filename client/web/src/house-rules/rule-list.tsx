import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { HouseRule } from "../../generated/wire/house_rules_pb";
import { Icon } from "../ui/icon";
import { isChanged, type Draft } from "./draft";
import { RuleField } from "./rule-field";

interface RuleListProps {
  rules: readonly HouseRule[];
  draft: Draft;
  onChange: (draft: Draft) => void;
}

function mentions({ label, heading, name }: HouseRule, search: string): boolean {
  const text = `${label} ${heading} ${name}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Every rule under its heading, with a search. It starts with the headings open that hold a change. */
export function RuleList({ rules, draft, onChange }: RuleListProps): JSX.Element {
  const [search, setSearch] = useState("");
  // As they were when he asked for them, so that a rule does not vanish while he is typing in it.
  const [onlyChanged, setOnlyChanged] = useState<readonly HouseRule[]>();

  const shown = (onlyChanged ?? rules).filter((rule) => mentions(rule, search));
  const headings = [...new Set(shown.map(({ heading }) => heading))];
  const narrowed = search.trim() !== "" || onlyChanged !== undefined;

  return (
    <>
      <div class="row rule-list-tools">
        <input
          type="search"
          class="grow"
          aria-label="Find a rule"
          placeholder="Find a rule"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <label class="row">
          <input
            type="checkbox"
            checked={onlyChanged !== undefined}
            onChange={() => setOnlyChanged(onlyChanged ? undefined : rules.filter((rule) => isChanged(rule, draft)))}
          />
          Changes only
        </label>
      </div>

      <div class="paper rule-list">
        <p class="quiet rule-list-note" role="status">
          {narrowed ? `Showing ${shown.length || "none"} of the ${rules.length} rules.` : <WhoseRules />}
        </p>
        {headings.map((heading) => (
          <RuleGroup
            key={`${heading} ${narrowed}`}
            heading={heading}
            rules={shown.filter((rule) => rule.heading === heading)}
            startOpen={narrowed}
            draft={draft}
            onChange={onChange}
          />
        ))}
      </div>
    </>
  );
}

function WhoseRules(): JSX.Element {
  return (
    <>
      <span class="rule-simons">Wally Simon’s</span> numbers are from his articles. <span class="rule-ours">Ours</span>{" "}
      fill the gaps.
    </>
  );
}

interface RuleGroupProps extends RuleListProps {
  heading: string;
  startOpen: boolean;
}

function RuleGroup({ heading, rules, startOpen, draft, onChange }: RuleGroupProps): JSX.Element {
  const changes = rules.filter((rule) => isChanged(rule, draft)).length;
  const [open, setOpen] = useState(startOpen || changes > 0);

  return (
    <section class="rule-group">
      <h3>
        <button type="button" class="plain" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span class="grow">{heading}</span>
          {changes > 0 && <span class="rule-changed">{changes} changed</span>}
          <Icon name={open ? "up" : "down"} />
        </button>
      </h3>
      {open && rules.map((rule) => <RuleField key={rule.name} rule={rule} draft={draft} onChange={onChange} />)}
    </section>
  );
}
