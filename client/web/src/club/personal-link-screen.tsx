import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Member } from "../../generated/wire/club_pb";
import { explain, whoHolds, type Connection } from "../net/connection";
import { Doorway, LinkProblem } from "./doorway";
import { becomeMember } from "./identity";
import { leaveLink } from "./route";
import { noteOwnLinkSeen } from "./saved-links";

const UNKNOWN =
  "This personal link is wrong, or has been replaced. Whoever runs your club’s server can give you a new one.";

/** Opens a member's games on this device. If someone else's are open here, it asks first. */
export function PersonalLinkScreen({ connection, secret }: { connection: Connection; secret: string }): JSX.Element {
  const [owner, setOwner] = useState<Member>();
  const [problem, setProblem] = useState<string>();

  const present = connection.member.value;
  const online = connection.status.value === "online";

  function changeTo(member: Member): void {
    noteOwnLinkSeen(member.id);
    becomeMember(connection, secret);
    leaveLink();
  }

  function greet(holder: Member | undefined): void {
    setProblem(holder ? undefined : UNKNOWN);
    if (holder && (!present || present.id === holder.id)) changeTo(holder);
    else setOwner(holder);
  }

  useEffect(() => {
    if (online) whoHolds(secret).then(greet, (error) => setProblem(explain(error)));
  }, [online]);

  if (problem) return <LinkProblem reason={problem} />;
  if (!owner || !present) return <Doorway title="Opening your link…" />;

  return (
    <Doorway title={`This is ${owner.name}’s personal link`}>
      <p>
        This device now opens <b>{present.name}</b>’s games. If you change over, they are kept, and you can change back
        from the button with your name on it.
      </p>
      <div class="row choices">
        <button type="button" onClick={() => leaveLink()}>
          Stay as {present.name}
        </button>
        <button type="button" class="go grow" onClick={() => changeTo(owner)}>
          Change to {owner.name}
        </button>
      </div>
    </Doorway>
  );
}
