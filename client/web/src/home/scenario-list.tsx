import "./library/library.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { BotInfo, ScenarioInfo } from "../../generated/wire/club_pb";
import type { LibraryScenario } from "../../generated/wire/library_pb";
import { clubSecret } from "../club/saved-links";
import type { Connection } from "../net/connection";
import { Icon } from "../ui/icon";
import { Problem } from "../ui/note";
import { owns, ScenarioOptions } from "./library/scenario-options";
import type { Library } from "./library/use-library";
import { NewGameDialog } from "./new-game";
import { Section } from "./section";
import { TablePicture } from "./table-picture";

// So that a large library does not bury the shipped scenarios.
const SHOWN_AT_FIRST = 12;

interface ListProps {
  connection: Connection;
  bots: readonly BotInfo[];
}

export function ScenarioList({ scenarios, ...list }: ListProps & { scenarios: readonly ScenarioInfo[] }): JSX.Element {
  const remark = clubSecret.current.value
    ? "Pick a scenario, then invite others or play the computer"
    : "To start one, open the club link on this device. Whoever runs your club’s server has it.";

  return (
    <Section title="Start a new game" remark={remark}>
      <div class="scenario-cards">
        {scenarios.map((scenario) => (
          <ScenarioCard key={scenario.name} {...list} scenario={scenario} />
        ))}
      </div>
    </Section>
  );
}

function mentions({ info }: LibraryScenario, search: string): boolean {
  const text = [info?.title, info?.summary, info?.systemTitle, info?.owner?.name].join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export function LibraryList({ library, ...list }: ListProps & { library: Library }): JSX.Element | null {
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const found = library.scenarios.filter((saved) => mentions(saved, search));
  if (library.scenarios.length === 0 && !library.problem) return null;

  return (
    <Section title="The club’s own scenarios" remark="Made by its members, the latest first">
      <Problem text={library.problem} />
      {(library.scenarios.length > SHOWN_AT_FIRST || search !== "") && (
        <input
          type="search"
          class="library-search"
          aria-label="Find a scenario"
          placeholder="Find one by its title, rules or owner"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {found.length === 0 && search !== "" && <p role="status">None has those words.</p>}
      <div class="scenario-cards">
        {found
          .slice(0, most)
          .map(
            (saved) =>
              saved.info && (
                <ScenarioCard
                  key={saved.info.name}
                  {...list}
                  scenario={saved.info}
                  saved={saved}
                  onDeleted={() => library.refresh()}
                />
              ),
          )}
      </div>
      {found.length > most && (
        <button type="button" onClick={() => setMost(most + 2 * SHOWN_AT_FIRST)}>
          Show more of the {found.length} <Icon name="down" />
        </button>
      )}
    </Section>
  );
}

interface CardProps extends ListProps {
  scenario: ScenarioInfo;
  saved?: LibraryScenario;
  onDeleted?: () => void;
}

function ScenarioCard({ connection, bots, scenario, saved, onDeleted }: CardProps): JSX.Element {
  const [open, setOpen] = useState<"form" | "options">();
  const close = (): void => setOpen(undefined);
  const mayStart = clubSecret.current.value !== "";
  const own = owns(connection, scenario);
  const author = own ? "you" : (scenario.owner?.name ?? "a former member");

  return (
    <>
      <article class="home-card scenario-card">
        <TablePicture
          connection={connection}
          subject={{ case: "scenario", value: scenario.name }}
          version={saved?.revision}
        />
        <div class="row home-card-words">
          <div class="grow">
            <h3>{scenario.title}</h3>
            <p class="quiet">
              {scenario.systemTitle}
              {saved && ` · by ${author}`}
            </p>
            <p class="quiet">{scenario.summary}</p>
          </div>
          {mayStart && (
            <button type="button" onClick={() => setOpen("form")}>
              Set up<span class="visually-hidden"> {scenario.title}</span>
            </button>
          )}
        </div>
        {mayStart && (
          <button
            type="button"
            class={own ? "scenario-card-options" : "square scenario-card-options"}
            aria-label={`${own ? "Edit" : "Options for"} ${scenario.title}`}
            aria-haspopup="dialog"
            onClick={() => setOpen("options")}
          >
            <Icon name={own ? "pencil" : "more"} />
            {own && "Edit"}
          </button>
        )}
      </article>

      {open === "form" && <NewGameDialog connection={connection} scenario={scenario} bots={bots} onClose={close} />}
      {open === "options" && (
        <ScenarioOptions
          connection={connection}
          scenario={scenario}
          inLibrary={!!saved}
          onDeleted={() => onDeleted?.()}
          onClose={close}
        />
      )}
    </>
  );
}
