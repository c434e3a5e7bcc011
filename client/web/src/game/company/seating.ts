// Who sits where, and in what words to say so.
import type { Seat } from "../../../generated/wire/club_pb";
import type { Piece } from "../../../generated/wire/parts_pb";
import type { WatchedGame } from "../state/watched-game";

const MOST_NAMED = 3;

export function isOpen(seat: Seat): boolean {
  return !seat.holder && !seat.bot;
}

export function seatsOf(game: WatchedGame, side: number): Seat[] {
  return game.seats.value.filter((seat) => seat.side === side && !seat.umpire);
}

export function isOwn(game: WatchedGame, seat: Seat): boolean {
  return game.ownSeats.value.some(({ id }) => id === seat.id);
}

export function playerOf(seat: Seat): string {
  return seat.holder?.name ?? (seat.bot ? "Computer" : "Nobody");
}

/** Without repeats: "Ann, Bob and Cleo", or "Ann, Bob and 2 more". */
export function inWords(all: readonly string[]): string {
  const names = [...new Set(all)];
  const kept = MOST_NAMED - 1;
  const shown = names.length > MOST_NAMED ? [...names.slice(0, kept), `${names.length - kept} more`] : names;
  return [shown.slice(0, -1).join(", "), ...shown.slice(-1)].filter(Boolean).join(" and ");
}

/** The seats are always as they are now, but the view lags while bots' orders are shown, so it has the last word. */
export function awaitedSeats(game: WatchedGame): Seat[] {
  return (game.view.value?.waitingFor ?? []).flatMap((side) => {
    const seats = seatsOf(game, side);
    const likeliest = [seats.filter((seat) => seat.waitedFor), seats.filter((seat) => seat.bot)];
    return likeliest.find((some) => some.length > 0) ?? seats;
  });
}

/** Whom the table is waiting for, to follow "Waiting for" or "Give orders for". */
export function awaitedNames(game: WatchedGame): string {
  const nameOf = (seat: Seat): string =>
    seat.holder?.name ?? (seat.bot ? "the computer" : `${game.sideName(seat.side)}’s empty seat`);
  const seats = awaitedSeats(game);
  return inWords([...seats.filter((seat) => !isOpen(seat)), ...seats.filter(isOpen)].map(nameOf));
}

/** The seat that commands a piece, on a side that has several. */
export function commanderOf(game: WatchedGame, piece: Piece): Seat | undefined {
  const seats = seatsOf(game, piece.side);
  const command = game.company.value?.commands.find(({ pieces }) => pieces.includes(piece.id));
  return command && seats.length > 1 ? seats.find(({ commands }) => commands.includes(command.id)) : undefined;
}

/** It is the viewer's to command, and not a teammate's. */
export function commands(game: WatchedGame, piece: Piece): boolean {
  const seat = commanderOf(game, piece);
  return seat ? isOwn(game, seat) : game.playedSides.value.includes(piece.side);
}

/** The viewer's own, on a side where others command too. */
export function standsOut(game: WatchedGame, piece: Piece): boolean {
  return commands(game, piece) && seatsOf(game, piece.side).some((seat) => !isOwn(game, seat));
}

/** "yours" or "Ann’s", on a side that has several seats. */
export function whose(game: WatchedGame, piece: Piece): string | undefined {
  const seat = commanderOf(game, piece);
  if (!seat || isOpen(seat)) return undefined;
  return isOwn(game, seat) ? "yours" : `${seat.holder?.name ?? "the computer"}’s`;
}
