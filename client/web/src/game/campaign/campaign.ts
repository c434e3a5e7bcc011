// What a campaign's screen reads from the game.
import type { Offer } from "../../../generated/wire/order_pb";
import type { Piece } from "../../../generated/wire/parts_pb";
import type { Battle } from "../../../generated/wire/view_pb";
import type { WatchedGame } from "../state/watched-game";

export function isForce(piece: Piece): boolean {
  return piece.figure === "force";
}

export function isUnderWay(battle: Battle): boolean {
  return battle.role !== "over";
}

export function battlesUnderWay(game: WatchedGame): Battle[] {
  return game.view.value?.battles.filter(isUnderWay) ?? [];
}

/** The battle that the offer decides something about. */
export function battleOf(game: WatchedGame, offer: Offer): Battle | undefined {
  return battlesUnderWay(game).find(({ pieces }) => pieces.includes(offer.piece));
}

export function decisionsOf(game: WatchedGame, battle: Battle): Offer[] {
  return game.offers.value.filter(({ piece }) => battle.pieces.includes(piece));
}
