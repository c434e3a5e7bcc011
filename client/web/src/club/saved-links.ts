// The secrets of links that this device holds, other than members' own, and what it knows of them.
import type { Invitations } from "../../generated/wire/club_pb";
import { saved } from "./storage";

export const clubSecret = saved("club", "");

/** The ids of the members who have seen their personal links on this device. */
const seenOwnLink = saved<string[]>("seen-own-link", []);

export function hasSeenOwnLink(memberId: string): boolean {
  return seenOwnLink.current.value.includes(memberId);
}

export function noteOwnLinkSeen(memberId: string): void {
  seenOwnLink.update((ids) => [...new Set([...ids, memberId])]);
}

/** By game. */
export const onlookerSecrets = saved<Record<string, string | undefined>>("onlooking", {});

/** The server keeps only hashes, so a link can be shown again only on the device that asked for it. */
const issued = saved<Record<string, string | undefined>>("invitations", {});

function issuedKey(gameId: string, seat: number | undefined): string {
  return `${gameId}/${seat ?? "onlookers"}`;
}

/** Without a seat, the onlookers' secret. */
export function issuedSecret(gameId: string, seat: number | undefined): string | undefined {
  return issued.current.value[issuedKey(gameId, seat)];
}

export function keepIssued({ game, invitations }: Invitations): void {
  const entries = invitations.map(({ seat, secret }) => [issuedKey(game?.id ?? "", seat), secret] as const);
  issued.update((secrets) => ({ ...secrets, ...Object.fromEntries(entries) }));
}

export function forgetIssued(secret: string): void {
  issued.update((secrets) => Object.fromEntries(Object.entries(secrets).filter(([, kept]) => kept !== secret)));
}
