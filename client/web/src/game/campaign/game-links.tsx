// The ways between a campaign and its battles, each of which is a game of its own.
import "./campaign.css";

import type { ComponentChildren, JSX } from "preact";

import { linkTo } from "../../club/links";
import { onlookerSecrets } from "../../club/saved-links";
import { Icon } from "../../ui/icon";
import type { Session } from "../session";

interface GameLinkProps {
  session: Session;
  game: string;
  /** It is what the player is most likely to want. */
  main?: boolean;
  children: ComponentChildren;
}

export function GameLink({ session, game, main = false, children }: GameLinkProps): JSX.Element {
  // One onlookers' link serves a campaign and all its battles.
  const passOnSecret = (): void =>
    onlookerSecrets.update((secrets) => ({ ...secrets, [game]: secrets[game] ?? secrets[session.gameId] }));

  return (
    <a class={main ? "button game-link go" : "button game-link"} href={linkTo("game", game)} onClick={passOnSecret}>
      {children}
    </a>
  );
}

/** Nothing, unless the game is a campaign's battle. */
export function BackToCampaign({ session, main }: { session: Session; main?: boolean }): JSX.Element | null {
  const campaign = session.game.snapshot.value?.campaign;

  return campaign ? (
    <GameLink session={session} game={campaign.game} main={main}>
      <Icon name="back" />
      <span>
        <span class="back-to">Back to the </span>campaign
      </span>
    </GameLink>
  ) : null;
}
