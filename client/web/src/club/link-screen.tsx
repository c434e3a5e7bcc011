import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { GameSummary, Seat } from "../../generated/wire/club_pb";
import { RefusalCode } from "../../generated/wire/envelope_pb";
import type { HouseRule } from "../../generated/wire/house_rules_pb";
import { explain, isRefusal, type Connection } from "../net/connection";
import { Doorway, LinkProblem } from "./doorway";
import { JoinScreen } from "./join-screen";
import { leaveLink } from "./route";
import { clubSecret, onlookerSecrets } from "./saved-links";

interface OpenSeat {
  game: GameSummary;
  seat: Seat;
  houseRules: HouseRule[];
}

/** The club link, an invitation or an onlooker's link. Only an invitation needs an answer; the others lead on. */
export function LinkScreen({ connection, secret }: { connection: Connection; secret: string }): JSX.Element {
  const [invitation, setInvitation] = useState<OpenSeat>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    openLink(connection, secret).then(setInvitation, (error) => {
      // A bookmark of a club link that has been replaced. The home page says so, and has his games.
      if (isRefusal(error, RefusalCode.BAD_LINK) && secret === clubSecret.current.peek()) leaveLink();
      else setProblem(explain(error));
    });
  }, []);

  if (problem) return <LinkProblem reason={problem} />;
  if (invitation) return <JoinScreen connection={connection} secret={secret} {...invitation} />;
  return <Doorway title="Opening your link…" />;
}

/** People use an invitation as a bookmark, so one that this member has accepted leads to its game. */
async function openLink(connection: Connection, secret: string): Promise<OpenSeat | undefined> {
  const reply = await connection.requestUntilAnswered({ case: "openLink", value: { secret } });
  const { game, seat, houseRules } = reply.value;
  const offered = game?.seats.find(({ id }) => id === seat);
  if (game && offered && !offered.holder) return { game, seat: offered, houseRules };

  if (!game) clubSecret.update(() => secret);
  else if (seat === undefined) onlookerSecrets.update((secrets) => ({ ...secrets, [game.id]: secret }));
  leaveLink(game?.id);
  return undefined;
}
