// What players with no umpire can do by agreement.
import "./umpire.css";

import type { MessageInitShape } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Seat } from "../../../generated/wire/club_pb";
import type { Proposal, ProposeSchema, Replacement } from "../../../generated/wire/umpire_pb";
import { randomId } from "../../net/connection";
import { useTask } from "../../net/hooks";
import { Problem } from "../../ui/note";
import { heirsOf } from "../company/passing";
import { inWords } from "../company/seating";
import { OrderButton } from "../panels/order-button";
import type { Session } from "../session";
import type { WatchedGame } from "../state/watched-game";

type Motion = NonNullable<MessageInitShape<typeof ProposeSchema>["motion"]>;

export function mayPropose(game: WatchedGame): boolean {
  return !game.hasUmpire.value && game.playedSides.value.length > 0 && !game.view.value?.result;
}

export async function propose({ connection }: Session, motion: Motion): Promise<void> {
  await connection.requestUntilAnswered({ case: "propose", value: { id: randomId(), motion } });
}

function Voting({ session: { game, connection }, proposal }: { session: Session; proposal: Proposal }): JSX.Element {
  const task = useTask();
  const viewer = connection.member.value?.id ?? "";
  const asked = proposal.yetToAgree.includes(viewer);
  const awaited = game.seats.value.flatMap(({ holder }) =>
    holder && proposal.yetToAgree.includes(holder.id) ? [holder.name] : [],
  );

  const vote = (agree: boolean): void =>
    task.run(async () => {
      await connection.requestUntilAnswered({ case: "vote", value: { proposal: proposal.number, agree } });
    });

  return (
    <div class="row notice proposal" role="group" aria-label="Proposal">
      <p class="grow">
        <b>{proposal.text}</b> {proposal.warnings.join(" ")} {!asked && `Waiting for ${inWords(awaited)} to agree.`}
      </p>
      {asked && <OrderButton onPress={() => vote(false)}>Refuse</OrderButton>}
      {asked && (
        <OrderButton class="go" onPress={() => vote(true)}>
          Agree
        </OrderButton>
      )}
      {proposal.proposer === viewer && <OrderButton onPress={() => vote(false)}>Withdraw</OrderButton>}
      <Problem text={task.problem} />
    </div>
  );
}

export function ProposalNotice({ session }: { session: Session }): JSX.Element | null {
  const proposal = session.game.proceedings.value?.proposal;
  return proposal ? <Voting key={proposal.number} session={session} proposal={proposal} /> : null;
}

/** Under the seat of a player or an umpire who is away. */
export function ProposeReplacement({ session, seat }: { session: Session; seat: Seat }): JSX.Element | null {
  const [choosing, setChoosing] = useState(false);
  const task = useTask();
  const isPlaying = session.game.playedSides.value.length > 0 && !session.game.view.value?.result;
  if (!seat.holder || seat.online || !(seat.umpire ? isPlaying : mayPropose(session.game))) return null;

  function choose(by: Replacement["by"]): void {
    task.run(async () => {
      await propose(session, { case: "replacement", value: { seat: seat.id, by } });
      session.dialog.value = undefined;
    });
  }

  if (seat.umpire) {
    return (
      <>
        <button class="propose-replacement" onClick={() => choose({ case: "latecomer", value: true })}>
          Propose to go on without {seat.holder.name}
        </button>
        <Problem text={task.problem} />
      </>
    );
  }

  const teammates = heirsOf(session, seat);
  const hasSideLeft = session.game.seats.value.some(
    ({ umpire, side, holder }) => !umpire && side === seat.side && holder && holder.id !== seat.holder?.id,
  );
  const heir = (by: Replacement["by"], name: string, summary: string): JSX.Element => (
    <button onClick={() => choose(by)}>
      <b>{name}</b> <span class="quiet">{summary}</span>
    </button>
  );

  return (
    <>
      <button class="propose-replacement" aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
        {choosing ? "Cancel" : `Propose to replace ${seat.holder.name}`}
      </button>
      {choosing && (
        <div class="heirs" role="group" aria-label="Replace by">
          {teammates.map(({ id, name }) => heir({ case: "teammate", value: id }, name, "A teammate."))}
          {hasSideLeft &&
            heir({ case: "latecomer", value: true }, "A latecomer", "The seat is left open for an invitation.")}
          {session.game.snapshot.value?.bots.map(({ name, title, summary }) =>
            heir({ case: "bot", value: name }, `Computer: ${title}`, summary),
          )}
        </div>
      )}
      <Problem text={task.problem} />
    </>
  );
}
