// A link is the page's address with a secret in its fragment, which a browser never sends to a server.

const KINDS = ["club", "join", "watch", "me", "game", "projector"] as const;

export const EDITOR_HASH = "#editor";

export type LinkKind = (typeof KINDS)[number];

export interface Route {
  kind: LinkKind | "home" | "editor";
  /** A secret, or a game's id. */
  value: string;
}

/** A link pasted into a message often picks up the full stop or bracket after it, so those are dropped. */
export function parseRoute(hash: string): Route {
  if (hash === EDITOR_HASH) return { kind: "editor", value: "" };

  const [, name, value = ""] = /^#(\w+)(?:=|%3D)([\w-]*)/i.exec(hash) ?? [];
  const kind = KINDS.find((known) => known === name);

  return kind ? { kind, value } : { kind: "home", value: "" };
}

export function linkTo(kind: LinkKind, value: string): string {
  return `${location.origin}${location.pathname}#${kind}=${value}`;
}

/** Whether an address with this host name means "this computer" to whoever opens it. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
