import "./talk.css";

import type { JSX } from "preact";

import { InvitationsPanel } from "../../home/invitations";
import type { Session } from "../session";
import { narrowScreen } from "../state/media";
import { Chat } from "../talk/chat";
import { Log } from "./log";
import { wantsPlayers } from "./notices";

export function Invitations({ session }: { session: Session }): JSX.Element {
  const { connection, gameId, game } = session;
  const seats = game.company.value?.seats ?? [];
  const sides = game.snapshot.value?.scenario?.sides ?? [];

  return <InvitationsPanel connection={connection} gameId={gameId} seats={seats} sides={sides} />;
}

/** The invitations lie open in place of the log. */
export function isInviting(session: Session): boolean {
  const { game } = session;
  const alone = new Set(game.seats.value.flatMap(({ holder }) => holder?.id ?? [])).size < 2;
  return !narrowScreen.value && alone && wantsPlayers(session) && !!game.view.value?.settingUp;
}

/** The log and the chat; or, until there is someone to talk to, the way to invite him. */
export function Talk({ session }: { session: Session }): JSX.Element {
  const oneAgainstOne = session.game.seats.value.length === 2;

  return isInviting(session) ? (
    <section class="talk talk-inviting" aria-label="Invitations" data-scrolls>
      <h2>{oneAgainstOne ? "Invite your opponent" : "Invite the players"}</h2>
      <Invitations session={session} />
    </section>
  ) : (
    <section class="talk" aria-label="Log and chat">
      <h2>Log</h2>
      <Log session={session} />
      <Chat session={session} />
    </section>
  );
}
