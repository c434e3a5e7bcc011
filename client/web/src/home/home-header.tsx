import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ScenarioInfo } from "../../generated/wire/club_pb";
import type { Connection } from "../net/connection";
import { RuleBookDialog } from "../rules/rule-book";
import { Dialog } from "../ui/dialog";
import { Icon, Logo } from "../ui/icon";
import { MemberMenu } from "./member-menu";

interface HeaderProps {
  connection: Connection;
  scenarios: readonly ScenarioInfo[];
}

export function HomeHeader({ connection, scenarios }: HeaderProps): JSX.Element {
  const [open, setOpen] = useState<"rules" | "member">();
  const member = connection.member.value;
  const close = (): void => setOpen(undefined);

  return (
    <header class="home-header">
      <Logo />
      <h1>Sandtable</h1>
      <p class="quiet grow">Miniature wargames with your club, wherever they are</p>
      {scenarios.length > 0 && (
        <button type="button" class="plain home-rules" onClick={() => setOpen("rules")}>
          <Icon name="book" />
          <span>Rule books</span>
        </button>
      )}
      {member && (
        <button type="button" class="home-member" aria-haspopup="dialog" onClick={() => setOpen("member")}>
          <Icon name="team" />
          <span>{member.name}</span>
        </button>
      )}

      {open === "rules" && <Bookshelf connection={connection} scenarios={scenarios} onClose={close} />}
      {open === "member" && member && <MemberMenu connection={connection} member={member} onClose={close} />}
    </header>
  );
}

/** Asks which book, unless there is only one. */
function Bookshelf({ connection, scenarios, onClose }: HeaderProps & { onClose: () => void }): JSX.Element {
  const titles = new Map(scenarios.map(({ system, systemTitle }) => [system, systemTitle]));
  const [system, setSystem] = useState(titles.size === 1 ? scenarios[0]?.system : undefined);

  if (system) return <RuleBookDialog connection={connection} system={system} onClose={onClose} />;

  return (
    <Dialog title="Rule books" onClose={onClose}>
      <div class="stack">
        {[...titles].map(([name, title]) => (
          <button key={name} type="button" onClick={() => setSystem(name)}>
            <Icon name="book" />
            {title}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
