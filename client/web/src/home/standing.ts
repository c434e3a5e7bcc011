// How a game stands for one member, in the words of his list of games.
import type { GameSummary, Seat } from "../../generated/wire/club_pb";
import { inWords, isOpen } from "../game/company/seating";
import type { Badge } from "../game/correspondence/time-words";
import { badgeAmong, isTimed } from "../game/correspondence/timed-seats";
import { sitterNames } from "./seat-words";

/** In the order of the list. */
const STATES = ["your-move", "overdue", "inviting", "their-move", "finished"] as const;

export interface Standing {
  game: GameSummary;
  state: (typeof STATES)[number];
  /** "The Battle of Khril, against Cleo". */
  title: string;
  /** "Turn 3 of 8 · Cleo is online now". */
  note: string;
  /** One for each deadline. */
  badges: Badge[];
}

/**
 * Those that wait for him come first, the nearest deadline leading; otherwise they keep their order. `now` is in seconds
 * since 1970.
 */
export function standings(games: readonly GameSummary[], memberId: string, now: number): Standing[] {
  const dueAt = ({ game: { deadlines, seats } }: Standing): number =>
    deadlines.find(({ side }) => isTimed(seats, side, memberId))?.dueAt ?? Number.MAX_SAFE_INTEGER;

  return games
    .map((game) => standing(game, memberId, now))
    .sort((one, other) => STATES.indexOf(one.state) - STATES.indexOf(other.state) || dueAt(one) - dueAt(other));
}

export function hasOpenSeat({ seats, finished }: GameSummary): boolean {
  return !finished && seats.some(isOpen);
}

/** "with Ann, against Cleo and the computer". Empty if he is alone so far. */
function companyOf({ seats }: GameSummary, memberId: string): string {
  const isOwn = ({ holder }: Seat): boolean => holder?.id === memberId;
  const players = seats.filter(({ umpire }) => !umpire);
  const ownSides = new Set(players.filter(isOwn).map(({ side }) => side));
  const othersOn = (onSide: (side: number) => boolean): string =>
    inWords(sitterNames(players.filter((seat) => !isOwn(seat) && onSide(seat.side))));

  const partners = othersOn((side) => ownSides.has(side));
  const opponents = othersOn((side) => !ownSides.has(side));
  const umpires = seats.some((seat) => seat.umpire && isOwn(seat));
  if (ownSides.size === 0 && umpires) return opponents ? `as umpire for ${opponents}` : "as umpire";

  const phrases = [
    ownSides.size > 1 && "both sides",
    partners && `with ${partners}`,
    opponents && (ownSides.size > 0 ? `against ${opponents}` : opponents),
    umpires && "as umpire",
  ];
  return phrases.filter(Boolean).join(", ");
}

function awaitedIn({ seats, waitingFor }: GameSummary): Seat[] {
  const named = seats.filter(({ waitedFor }) => waitedFor);
  return named.length > 0 ? named : seats.filter(({ side, umpire }) => !umpire && waitingFor.includes(side));
}

function standing(game: GameSummary, memberId: string, now: number): Standing {
  const name = [game.campaign?.title, game.scenario?.title].filter(Boolean).join(": ");
  const title = [name, companyOf(game, memberId)].filter(Boolean).join(", ");
  const when = timeAgo(now - game.playedAt);
  const badges = game.deadlines.map((deadline) => badgeAmong(game.seats, deadline, memberId, now));
  const as = (state: Standing["state"], what: string, since = when): Standing => {
    return { game, title, state, note: `${what} · ${since}`, badges };
  };
  if (game.finished) return as("finished", game.stage);

  const open = game.seats.filter(isOpen);
  const players = game.seats.filter(({ umpire }) => !umpire);
  const sideIsEmpty = players.some(({ side }) => players.every((seat) => seat.side !== side || isOpen(seat)));

  const awaited = awaitedIn(game);
  if (!sideIsEmpty && awaited.some(({ holder }) => holder?.id === memberId)) {
    const online = game.seats.find((seat) => seat.online && seat.holder && seat.holder.id !== memberId)?.holder;
    return as("your-move", game.stage, online ? `${online.name} is online now` : when);
  }

  if (open.length > 1) return as("inviting", `${open.length} seats are open`);
  if (open.length > 0) return as("inviting", sideIsEmpty ? "Waiting for an opponent" : "One seat is open");

  const names = inWords(sitterNames(awaited));
  const late = game.deadlines.some(({ overdue }) => overdue);
  return as(late ? "overdue" : "their-move", names ? `Waiting for ${names}` : game.stage);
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
