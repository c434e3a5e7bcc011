// Whoever wrote a scenario has an edge, so everyone is told when he holds a seat.
import type { JSX } from "preact";

import type { Member, ScenarioInfo, Seat } from "../../../generated/wire/club_pb";
import { saved } from "../../club/storage";
import { Note } from "../../ui/note";
import type { Session } from "../session";

/** The games in which this browser's player has acknowledged it. */
const noted = saved<string[]>("owner-noted", []);

function seatedOwner(scenario: ScenarioInfo | undefined, seats: readonly Seat[]): Member | undefined {
  return seats.find(({ holder }) => holder && holder.id === scenario?.owner?.id)?.holder;
}

function sentenceOn(owner: Member, scenario: ScenarioInfo | undefined): string {
  return `${owner.name} wrote this scenario${scenario?.hasSecrets ? " and knows its secrets" : ""}.`;
}

export function OwnerNote({
  scenario,
  seats,
}: {
  scenario?: ScenarioInfo;
  seats: readonly Seat[];
}): JSX.Element | null {
  const owner = seatedOwner(scenario, seats);
  return owner ? <Note>{sentenceOn(owner, scenario)}</Note> : null;
}

/** Over the table, for everyone but the owner, since he may sit down long after they read the briefing. */
export function OwnerNotice({ session: { game, gameId, connection } }: { session: Session }): JSX.Element | null {
  const scenario = game.snapshot.value?.scenario;
  const owner = seatedOwner(scenario, game.seats.value);
  if (!owner || owner.id === connection.member.value?.id || noted.current.value.includes(gameId)) return null;

  return (
    <div class="row notice">
      <p class="grow">{sentenceOn(owner, scenario)}</p>
      <button onClick={() => noted.update((games) => [...games, gameId])}>Understood</button>
    </div>
  );
}
