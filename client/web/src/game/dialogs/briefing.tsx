import type { JSX } from "preact";

import type { Session } from "../session";
import { HouseRules } from "./house-rules";

export function Briefing({ session }: { session: Session }): JSX.Element {
  const scenario = session.game.snapshot.value?.scenario;

  return (
    <div class="stack briefing" tabIndex={0}>
      {scenario?.briefing.split(/\n\s*\n/).map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <HouseRules session={session} />
    </div>
  );
}
