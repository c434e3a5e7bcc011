import "./invitations.css";

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

import type { Seat, SideInfo } from "../../generated/wire/club_pb";
import { RefusalCode } from "../../generated/wire/envelope_pb";
import { isLoopback, linkTo } from "../club/links";
import { forgetIssued, issuedSecret, keepIssued } from "../club/saved-links";
import { isOpen, playerOf } from "../game/company/seating";
import { isRefusal, type Connection } from "../net/connection";
import { useTask } from "../net/hooks";
import { Icon } from "../ui/icon";
import { LinkField } from "../ui/link-field";
import { Note, Problem } from "../ui/note";
import { SideMark } from "../ui/side-mark";
import { seatTitle, sharesSide } from "./seat-words";

interface InvitationsProps {
  connection: Connection;
  gameId: string;
  seats: readonly Seat[];
  sides: readonly SideInfo[];
}

/** A game's seats, with a link for each open one and for onlookers. It has no heading or plate of its own. */
export function InvitationsPanel({ connection, gameId, seats, sides }: InvitationsProps): JSX.Element {
  const game = { connection, gameId };

  return (
    <div class="stack invitations">
      {inTableOrder(seats).map((seat) => {
        const title = seatTitle(seat, seats, sides);
        const heading = seat.umpire ? (
          <>
            <Icon name="scales" />
            <b class="grow">Umpire</b>
          </>
        ) : (
          <>
            <SideMark side={seat.side} size={22} />
            <b class="grow">{sharesSide(seat, seats) ? title : `${title}, ${sides[seat.side]?.force}`}</b>
          </>
        );

        return isOpen(seat) ? (
          <Invitation key={seat.id} {...game} seat={seat.id} label={`Invitation for ${title}`}>
            {heading}
            <span class="quiet">Seat open</span>
          </Invitation>
        ) : (
          <div key={seat.id} class="row">
            {heading}
            <span class="row invitations-taken">
              <Icon name="tick" />
              {seat.holder && seat.holder.id === connection.member.value?.id ? "Your seat" : playerOf(seat)}
            </span>
          </div>
        );
      })}

      <Invitation {...game} label="Link for onlookers">
        <Icon name="eye" />
        <b class="grow">Onlookers</b>
        <span class="quiet">See no hidden cards</span>
      </Invitation>

      <LoopbackWarning />
    </div>
  );
}

function inTableOrder(seats: readonly Seat[]): Seat[] {
  return [...seats].sort((one, other) => Number(one.umpire) - Number(other.umpire) || one.side - other.side);
}

export function LoopbackWarning(): JSX.Element | null {
  if (!isLoopback(location.hostname)) return null;

  return (
    <Note>
      <b>Links from here work only on this computer.</b> For a friend elsewhere, start the server with{" "}
      <code>--listen 0.0.0.0:{location.port || 80}</code> and open it at an address that he can reach.
    </Note>
  );
}

interface InvitationProps {
  connection: Connection;
  gameId: string;
  /** Left out for the onlookers' link. */
  seat?: number;
  label: string;
  children: ComponentChildren;
}

export function Invitation({ connection, gameId, seat, label, children }: InvitationProps): JSX.Element {
  const task = useTask();
  const secret = issuedSecret(gameId, seat);

  // It may have been replaced from another device, and a dead link must not be handed out.
  useEffect(() => {
    if (!secret) return;

    connection.requestUntilAnswered({ case: "openLink", value: { secret } }).catch((error) => {
      if (isRefusal(error, RefusalCode.BAD_LINK)) forgetIssued(secret);
    });
  }, [connection, secret]);

  async function reissue(): Promise<void> {
    keepIssued((await connection.request({ case: "reinvite", value: { game: gameId, seat } })).value);
  }

  return (
    <div class="invitation" role="group" aria-label={label}>
      <div class="row">{children}</div>
      {secret && (
        <LinkField
          label={label}
          link={linkTo(seat === undefined ? "watch" : "join", secret)}
          main={seat !== undefined}
        />
      )}
      <div class="row">
        <span class="quiet grow">{secret ? "Sent it to the wrong person?" : "It replaces any earlier link."}</span>
        <button type="button" class={secret ? "plain invitation-again" : ""} onClick={() => task.run(reissue)}>
          New link
        </button>
      </div>
      <Problem text={task.problem} />
    </div>
  );
}
