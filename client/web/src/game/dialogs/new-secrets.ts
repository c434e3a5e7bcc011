import { saved } from "../../club/storage";
import type { Session } from "../session";

/** "member/game/side", for each secret briefing that has been put before a player in this browser. */
const shown = saved<string[]>("secrets-shown", []);

/** Opens the briefing when a seat brings a secret one that the player has not had before him. */
export function showNewSecrets({ game, gameId, connection, dialog, over }: Session): void {
  const member = connection.member.peek()?.id;
  const unseen = (game.snapshot.value?.secretBriefings ?? [])
    .map(({ side }) => `${member}/${gameId}/${side}`)
    .filter((key) => !shown.current.peek().includes(key));
  if (unseen.length === 0 || over.peek()) return;

  shown.update((keys) => [...keys, ...unseen]);
  dialog.value = "briefing";
}
