import { signal } from "@preact/signals";

import { parseRoute } from "./links";

export const route = signal(parseRoute(location.hash));

addEventListener("hashchange", () => (route.value = parseRoute(location.hash)));

/** Leaves a link for a game, or else for home, so that its secret stays in neither the address bar nor Back. */
export function leaveLink(gameId?: string): void {
  history.replaceState(null, "", gameId ? `#game=${gameId}` : location.pathname + location.search);
  route.value = parseRoute(location.hash);
}
