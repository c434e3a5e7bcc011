import type { JSX } from "preact";

import { Icon } from "../../ui/icon";
import { OwnerNote } from "../company/owner";
import type { Session } from "../session";
import { HouseRules } from "./house-rules";

function Paragraphs({ text }: { text: string }): JSX.Element {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== "");

  return (
    <>
      {paragraphs.map((paragraph) => (
        <p class="briefing-paragraph">{paragraph}</p>
      ))}
    </>
  );
}

export function Briefing({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const { scenario, secretBriefings = [] } = game.snapshot.value ?? {};

  return (
    <div class="stack briefing" tabIndex={0}>
      <OwnerNote scenario={scenario} seats={game.seats.value} />
      <Paragraphs text={scenario?.briefing ?? ""} />
      {secretBriefings.map(({ side, text }) => (
        <section key={side} class={`paper secret-briefing side-${side}`}>
          <h3 class="row">
            <Icon name="lock" />
            Secret: for {game.sideName(side)} only
          </h3>
          <Paragraphs text={text} />
        </section>
      ))}
      <HouseRules session={session} />
      {secretBriefings.length > 0 && (
        <button class="go large" onClick={() => (session.dialog.value = undefined)}>
          To the table
        </button>
      )}
    </div>
  );
}
