import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { GameSummary } from "../../generated/wire/club_pb";
import { RefusalCode } from "../../generated/wire/envelope_pb";
import { explain, isRefusal, type Connection } from "../net/connection";
import { Doorway, LinkProblem } from "./doorway";
import { JoinScreen } from "./join-screen";
import type { Route } from "./links";
import { leaveLink } from "./route";
import { clubSecret, onlookerSecrets } from "./saved-links";

interface OpenSeat {
  game: GameSummary;
  seat: number;
}

/** The club link, an invitation or an onlooker's link. Only an invitation needs an answer; the others lead on. */
export function LinkScreen({ connection, link }: { connection: Connection; link: Route }): JSX.Element {
  const [invitation, setInvitation] = useState<OpenSeat>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    openLink(connection, link).then(setInvitation, (error) => setProblem(explain(error)));
  }, []);

  if (problem) return <LinkProblem reason={problem} />;
  if (invitation) return <JoinScreen connection={connection} secret={link.value} {...invitation} />;
  return <Doorway title="Opening your link…" />;
}

async function openLink(connection: Connection, { kind, value: secret }: Route): Promise<OpenSeat | undefined> {
  try {
    const { game, seat } = (await connection.requestUntilAnswered({ case: "openLink", value: { secret } })).value;
    const holder = game?.seats.find(({ id }) => id === seat)?.holder;
    if (game && seat !== undefined && !holder) return { game, seat };

    if (!game) clubSecret.update(() => secret);
    else if (seat === undefined) onlookerSecrets.update((secrets) => ({ ...secrets, [game.id]: secret }));
    leaveLink(game?.id);
  } catch (error) {
    if (kind !== "join" || !connection.member.peek() || !isRefusal(error, RefusalCode.BAD_LINK)) throw error;

    // People use their invitation as a bookmark. A spent one can be accepted again only by the member who spent it.
    const game = await connection.requestUntilAnswered({ case: "acceptInvitation", value: { secret } });
    leaveLink(game.value.id);
  }
  return undefined;
}
