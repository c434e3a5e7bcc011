import type { JSX } from "preact";

import { DeadlineBadge } from "../game/correspondence/deadline-badge";
import type { Connection } from "../net/connection";
import { KeepLinkReminder } from "./member-menu";
import { Section } from "./section";
import type { Standing } from "./standing";
import { TablePicture } from "./table-picture";

interface GameListProps {
  connection: Connection;
  games: readonly Standing[];
}

export function GameList({ connection, games }: GameListProps): JSX.Element {
  const due = games.filter(({ state }) => state === "your-move");
  const rest = games.filter(({ state }) => state !== "your-move");
  const remark =
    ["None is waiting for you", "One is waiting for you"][due.length] ?? `${due.length} are waiting for you`;

  return (
    <Section title="Your games" remark={remark}>
      {[due, rest].map(
        (group) =>
          group.length > 0 && (
            <div class="game-cards">
              {group.map((standing) => (
                <GameCard key={standing.game.id} connection={connection} standing={standing} />
              ))}
            </div>
          ),
      )}
      <KeepLinkReminder connection={connection} />
    </Section>
  );
}

function GameCard({ connection, standing }: { connection: Connection; standing: Standing }): JSX.Element {
  const { game, state, title, note, badges } = standing;
  const due = state === "your-move";

  return (
    <article class={due ? "home-card paper game-due" : "home-card game-resting"}>
      <TablePicture connection={connection} subject={{ case: "game", value: game.id }} version={game.playedAt} />
      {due && <b class="game-flag">Your move</b>}
      <div class="row home-card-words">
        <div class="grow">
          <h3>{title}</h3>
          <p class="quiet">{note}</p>
          {badges.length > 0 && (
            <div class="deadline-badges">
              {badges.map((badge) => (
                <DeadlineBadge key={badge.text} {...badge} />
              ))}
            </div>
          )}
        </div>
        <a class={due ? "button go" : "button"} href={`#game=${game.id}`}>
          {due ? "Play" : "Open"}
          <span class="visually-hidden"> {title}</span>
        </a>
      </div>
    </article>
  );
}
