import type { JSX } from "preact";

import type { HouseRule } from "../../../generated/wire/house_rules_pb";
import type { Session } from "../session";

function Differences({ rules }: { rules: readonly HouseRule[] }): JSX.Element {
  if (rules.length === 0) return <p class="quiet">Nothing: this game is played by the book.</p>;

  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">Rule</th>
          <th scope="col">This game</th>
          <th scope="col">The book</th>
        </tr>
      </thead>
      <tbody>
        {rules.map(({ label, value, bookValue }) => (
          <tr>
            <th scope="row">{label}</th>
            <td>
              <b>{value}</b>
            </td>
            <td>{bookValue}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Briefing({ session }: { session: Session }): JSX.Element {
  const { scenario, houseRules = [] } = session.game.snapshot.value ?? {};

  return (
    <div class="stack briefing" tabIndex={0}>
      {scenario?.briefing.split(/\n\s*\n/).map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <h3>What differs from the book</h3>
      <Differences rules={houseRules} />
    </div>
  );
}
