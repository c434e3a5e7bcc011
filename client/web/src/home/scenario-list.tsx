import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { BotInfo, ScenarioInfo } from "../../generated/wire/club_pb";
import { clubSecret } from "../club/saved-links";
import type { Connection } from "../net/connection";
import { NewGameDialog } from "./new-game";
import { Section } from "./section";
import { TablePicture } from "./table-picture";

interface ScenarioListProps {
  connection: Connection;
  scenarios: readonly ScenarioInfo[];
  bots: readonly BotInfo[];
}

export function ScenarioList({ connection, scenarios, bots }: ScenarioListProps): JSX.Element {
  const [chosen, setChosen] = useState<ScenarioInfo>();
  const mayStart = clubSecret.current.value !== "";
  const remark = mayStart
    ? "Pick a scenario, then invite others or play the computer"
    : "To start one, open the club link on this device. Whoever runs your club’s server has it.";

  return (
    <Section title="Start a new game" remark={remark}>
      <div class="scenario-cards">
        {scenarios.map((scenario) => (
          <article key={scenario.name} class="home-card scenario-card">
            <TablePicture connection={connection} subject={{ case: "scenario", value: scenario.name }} />
            <div class="row home-card-words">
              <div class="grow">
                <h3>{scenario.title}</h3>
                <p class="quiet">{scenario.systemTitle}</p>
                <p class="quiet">{scenario.summary}</p>
              </div>
              {mayStart && (
                <button type="button" onClick={() => setChosen(scenario)}>
                  Set up<span class="visually-hidden"> {scenario.title}</span>
                </button>
              )}
            </div>
          </article>
        ))}
      </div>
      {chosen && (
        <NewGameDialog connection={connection} scenario={chosen} bots={bots} onClose={() => setChosen(undefined)} />
      )}
    </Section>
  );
}
