import type { Update } from "../../generated/wire/play_pb";
import type { View } from "../../generated/wire/view_pb";

/** Puts back what the server left out of an update's view, from the last view that came on the same line. */
export function restoreKept({ view, kept }: Update, last: View | undefined): void {
  if (!view || !last) return;

  if (kept?.otherPieces) {
    view.pieces = replaced(last.pieces, view.pieces, (piece) => piece.id);
    view.sheets = replaced(last.sheets, view.sheets, (sheet) => sheet.piece);
  }
  if (kept?.hands) view.hands = last.hands;
}

function replaced<Part>(parts: Part[], changed: Part[], idOf: (part: Part) => number): Part[] {
  const byId = new Map(changed.map((part) => [idOf(part), part]));
  return parts.map((part) => byId.get(idOf(part)) ?? part);
}
