// How a game stands for one member, in the words of his list of games.
import type { GameSummary } from "../../generated/wire/club_pb";

/** In the order of the list. */
const STATES = ["your-move", "inviting", "their-move", "finished"] as const;

export interface Standing {
  game: GameSummary;
  state: (typeof STATES)[number];
  /** "The Battle of Khril, against Cleo". */
  title: string;
  /** "Turn 3 of 8 · Cleo is online now". */
  note: string;
}

/** Those that wait for him come first; otherwise they keep their order. `now` is in seconds since 1970. */
export function standings(games: readonly GameSummary[], memberId: string, now: number): Standing[] {
  return games
    .map((game) => standing(game, memberId, now))
    .sort((one, other) => STATES.indexOf(one.state) - STATES.indexOf(other.state));
}

export function hasOpenSeat({ seats, finished }: GameSummary): boolean {
  return !finished && seats.some(({ holder }) => !holder);
}

function standing(game: GameSummary, memberId: string, now: number): Standing {
  const own = game.seats.filter(({ holder }) => holder?.id === memberId);
  const others = game.seats.filter(({ holder }) => holder && holder.id !== memberId);
  const names = [...new Set(others.map(({ holder }) => holder?.name))].join(" and ");

  let title = game.scenario?.title ?? "";
  if (own.length === game.seats.length) title += ", both sides";
  else if (others.length > 0) title += own.length > 0 ? `, against ${names}` : `, ${names}`;

  const when = timeAgo(now - game.playedAt);
  const online = others.find((seat) => seat.online)?.holder;
  const latest = online ? `${online.name} is online now` : when;
  const awaited = others.find(({ side }) => game.waitingFor.includes(side))?.holder;

  if (game.finished) return { game, title, state: "finished", note: `${game.stage} · ${when}` };
  if (hasOpenSeat(game)) return { game, title, state: "inviting", note: `Waiting for an opponent · ${when}` };
  if (own.some(({ side }) => game.waitingFor.includes(side))) {
    return { game, title, state: "your-move", note: `${game.stage} · ${latest}` };
  }
  return { game, title, state: "their-move", note: `${awaited ? `${awaited.name}’s move` : game.stage} · ${when}` };
}

const UNITS = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

export function timeAgo(seconds: number): string {
  const found = UNITS.find(([, length]) => seconds >= length);
  if (!found) return "just now";

  const [unit, length] = found;
  return new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" }).format(-Math.floor(seconds / length), unit);
}
