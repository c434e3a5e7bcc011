import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { GameSummary, Seat } from "../../generated/wire/club_pb";
import type { HouseRule } from "../../generated/wire/house_rules_pb";
import { OwnerNote } from "../game/company/owner";
import { inWords } from "../game/company/seating";
import { paceInWords } from "../game/correspondence/time-words";
import { sharesSide, sitterNames } from "../home/seat-words";
import { TablePicture } from "../home/table-picture";
import type { Connection } from "../net/connection";
import { useTask } from "../net/hooks";
import { Differences } from "../rules/differences";
import { isHouseRule } from "../rules/house-rule";
import { Icon } from "../ui/icon";
import { LinkField } from "../ui/link-field";
import { NameField, onSubmit } from "../ui/form";
import { Note, Problem } from "../ui/note";
import { SideMark } from "../ui/side-mark";
import { Doorway } from "./doorway";
import { enrol, needsName } from "./identity";
import { linkTo } from "./links";
import { leaveLink } from "./route";

interface JoinProps {
  connection: Connection;
  secret: string;
  game: GameSummary;
  seat: Seat;
  houseRules: readonly HouseRule[];
}

export function JoinScreen({ connection, secret, game, seat, houseRules }: JoinProps): JSX.Element {
  const [name, setName] = useState("");
  const task = useTask();

  const member = connection.member.value;
  const holders = game.seats.flatMap(({ holder }) => holder ?? []);
  const own = game.seats.filter(({ holder }) => holder && holder.id === member?.id);

  // With several at the table, any of them may have sent it.
  const host = new Set(holders.map(({ id }) => id)).size === 1 ? holders[0] : undefined;

  async function accept(): Promise<void> {
    await enrol(connection, name, secret);
    await connection.requestUntilAnswered({ case: "acceptInvitation", value: { secret } });
    leaveLink(game.id);
  }

  const picture = (
    <TablePicture connection={connection} subject={{ case: "scenario", value: game.scenario?.name ?? "" }} />
  );

  if (own.length > 0) {
    const opposes = !seat.umpire && own.some(({ side, umpire }) => !umpire && side !== seat.side);
    return (
      <Doorway title={`This invitation is for ${opposes ? "your opponent" : "someone else"}`} picture={picture}>
        <Note>
          You already have a seat in this game. If you accept it yourself, you will{" "}
          {opposes ? "play both sides" : "hold this seat too"}, and the link will no longer work for anyone else.
        </Note>
        <LinkField label="Invitation to send" link={linkTo("join", secret)} />
        <Problem text={task.problem} />
        <div class="row choices">
          <button type="button" onClick={() => task.run(accept)}>
            {opposes ? "Play both sides" : "Take this seat too"}
          </button>
          <button type="button" class="go grow" onClick={() => leaveLink(game.id)}>
            Back to my game
          </button>
        </div>
      </Doorway>
    );
  }

  return (
    <Doorway
      title={`${host ? `${host.name} invites you` : "You are invited"} to ${game.scenario?.title}`}
      picture={picture}
    >
      <p class="quiet">{game.scenario?.briefing.split("\n\n")[0] || game.scenario?.summary}</p>
      <Role game={game} seat={seat} />
      {game.scenario?.hasSecrets && (
        <p class="row">
          <Icon name="lock" />
          <span>This scenario has secrets. Any that are for you are shown once you have taken your seat.</span>
        </p>
      )}
      <OwnerNote scenario={game.scenario} seats={game.seats} />
      {game.pace?.correspondence && (
        <p class="row">
          <Icon name="clock" />
          <span>
            It is played <b>{paceInWords(game.pace)}</b>.
          </span>
        </p>
      )}
      {houseRules.some(isHouseRule) && <Differences rules={houseRules} />}
      <form class="stack" onSubmit={onSubmit(() => task.run(accept))}>
        {member && !needsName(connection) ? (
          <p>
            You will play as <b>{member.name}</b>.
          </p>
        ) : (
          <NameField name={name} onChange={setName} />
        )}
        <Problem text={task.problem} />
        <button class="go large">Take my seat</button>
      </form>
    </Doorway>
  );
}

/** What he is to do, and with whom. */
function Role({ game: { seats, scenario }, seat }: Pick<JoinProps, "game" | "seat">): JSX.Element {
  if (seat.umpire) {
    return (
      <p class="row">
        <Icon name="scales" />
        <span>
          You will be <b>the umpire</b>, who sees everything and can put anything right.
        </span>
      </p>
    );
  }

  const { name = "", force = "" } = scenario?.sides[seat.side] ?? {};
  const namesOf = (fits: (other: Seat) => boolean): string => inWords(sitterNames(seats.filter(fits)));
  const company = [
    ["On your side", namesOf(({ side, umpire }) => !umpire && side === seat.side)],
    ["Against you", namesOf(({ side, umpire }) => !umpire && side !== seat.side)],
    ["Umpire", namesOf(({ umpire }) => umpire)],
  ];

  return (
    <p class="row">
      <SideMark side={seat.side} size={24} />
      <span>
        You will command{" "}
        {sharesSide(seat, seats) ? (
          <>
            <b>{seat.name}</b> for <b>{name}</b>
            {seat.leader && ", and lead the side"}.
          </>
        ) : (
          <>
            <b>{name}</b>: {force}.
          </>
        )}
        {company.map(([role, names]) => names && ` ${role}: ${names}.`)}
      </span>
    </p>
  );
}
