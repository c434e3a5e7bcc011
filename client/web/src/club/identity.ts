// Whom this page speaks for. A device keeps every member's secret that it has used, so none is ever overwritten.
import { effect, signal } from "@preact/signals";

import { Connection, randomId } from "../net/connection";
import { saved } from "./storage";

export interface SavedMember {
  secret: string;
  /** Both are empty until the server has confirmed the secret. */
  id: string;
  name: string;
}

/** The latest used is first. */
const members = saved<SavedMember[]>("members", []);

/** A tab stays with its member when another tab changes to someone else. */
export const ownSecret = signal(members.current.peek()[0]?.secret ?? "");

export function connectAsSavedMember(): Connection {
  const connection = new Connection(() => ownSecret.peek());

  connection.member.subscribe((member) => {
    if (member) putFirst({ secret: ownSecret.peek(), id: member.id, name: member.name });
  });

  // A newcomer who gives his name in one tab must not become a second member in the next.
  effect(() => {
    const latest = members.current.value[0];
    if (latest?.id && latest.secret !== ownSecret.peek() && !connection.member.peek()) {
      becomeMember(connection, latest.secret);
    }
  });

  return connection;
}

export function becomeMember(connection: Connection, secret: string): void {
  ownSecret.value = secret;
  connection.reconnect();
}

/** Someone who has played only the computer goes by this, until he meets other people. */
export const GUEST_NAME = "Guest";

export function needsName(connection: Connection): boolean {
  return (connection.member.value?.name ?? GUEST_NAME) === GUEST_NAME;
}

/** Makes a newcomer a member, and gives a guest his name. For anyone else it does nothing. */
export async function enrol(connection: Connection, name: string, linkSecret: string): Promise<void> {
  if (connection.member.peek()) {
    if (needsName(connection) && name !== "") await connection.request({ case: "rename", value: { name } });
    return;
  }

  // Saved before it is sent, so that a lost reply locks nobody out.
  const memberSecret = members.current.peek().find(({ id }) => id === "")?.secret ?? randomId();
  ownSecret.value = memberSecret;
  putFirst({ secret: memberSecret, id: "", name: "" });

  await connection.request({ case: "enrol", value: { name, memberSecret, linkSecret } });
}

/** The others who have used this device. */
export function otherMembers(): SavedMember[] {
  return members.current.value.filter(({ id, secret }) => id !== "" && secret !== ownSecret.value);
}

/** The name saved with this page's secret, when the server no longer knows that secret. */
export function lockedOutName(connection: Connection): string | undefined {
  if (connection.member.value || connection.status.value !== "online") return undefined;
  return members.current.value.find(({ id, secret }) => id !== "" && secret === ownSecret.value)?.name;
}

function putFirst(member: SavedMember): void {
  members.update((all) => [member, ...all.filter(({ id, secret }) => secret !== member.secret && id !== member.id)]);
}
