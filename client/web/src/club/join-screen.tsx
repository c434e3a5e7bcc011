import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { GameSummary } from "../../generated/wire/club_pb";
import type { HouseRule } from "../../generated/wire/house_rules_pb";
import { TablePicture } from "../home/table-picture";
import type { Connection } from "../net/connection";
import { useTask } from "../net/hooks";
import { Differences } from "../rules/differences";
import { isHouseRule } from "../rules/house-rule";
import { LinkField } from "../ui/link-field";
import { NameField, onSubmit } from "../ui/form";
import { Note, Problem } from "../ui/note";
import { SideMark } from "../ui/side-mark";
import { Doorway } from "./doorway";
import { enrol } from "./identity";
import { linkTo } from "./links";
import { leaveLink } from "./route";

interface JoinProps {
  connection: Connection;
  secret: string;
  game: GameSummary;
  seat: number;
  houseRules: readonly HouseRule[];
}

export function JoinScreen({ connection, secret, game, seat, houseRules }: JoinProps): JSX.Element {
  const [name, setName] = useState("");
  const task = useTask();

  const member = connection.member.value;
  const side = game.seats.find(({ id }) => id === seat)?.side ?? 0;
  const { name: sideName = "", force = "" } = game.scenario?.sides[side] ?? {};
  const host = game.seats.find(({ holder }) => holder)?.holder;
  const seatedAlready = game.seats.some(({ holder }) => holder && holder.id === member?.id);

  async function accept(): Promise<void> {
    await enrol(connection, name, secret);
    await connection.requestUntilAnswered({ case: "acceptInvitation", value: { secret } });
    leaveLink(game.id);
  }

  const picture = (
    <TablePicture connection={connection} subject={{ case: "scenario", value: game.scenario?.name ?? "" }} />
  );

  if (seatedAlready) {
    return (
      <Doorway title="This invitation is for your opponent" picture={picture}>
        <Note>
          You already have a seat in this game. If you accept it yourself, you will play both sides, and the link will
          no longer work for anyone else.
        </Note>
        <LinkField label="Invitation to send" link={linkTo("join", secret)} />
        <Problem text={task.problem} />
        <div class="row choices">
          <button type="button" onClick={() => task.run(accept)}>
            Play both sides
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
      <p class="row">
        <SideMark side={side} size={24} />
        <span>
          You will command <b>{sideName}</b>: {force}.
        </span>
      </p>
      {houseRules.some(isHouseRule) && <Differences rules={houseRules} />}
      <form class="stack" onSubmit={onSubmit(() => task.run(accept))}>
        {member ? (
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
