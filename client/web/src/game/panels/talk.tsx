import "./talk.css";

import type { JSX } from "preact";

import { InvitationsPanel } from "../../home/invitations";
import type { Session } from "../session";
import { narrowScreen } from "../state/media";
import { Chat } from "./chat";
import { Log } from "./log";
import { wantsPlayers } from "./notices";

export function Invitations({ session }: { session: Session }): JSX.Element {
  const { connection, gameId, game } = session;
  const seats = game.company.value?.seats ?? [];
  const sides = game.snapshot.value?.scenario?.sides ?? [];

  return <InvitationsPanel connection={connection} gameId={gameId} seats={seats} sides={sides} />;
}

/** The log and the chat; or, until there is someone to talk to, the way to invite him. */
export function Talk({ session }: { session: Session }): JSX.Element {
  const inviting = !narrowScreen.value && wantsPlayers(session) && !!session.game.view.value?.settingUp;

  return inviting ? (
    <section class="talk talk-inviting" aria-label="Invitations" data-scrolls>
      <h2>Invite your opponent</h2>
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
