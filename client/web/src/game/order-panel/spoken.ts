import { distance, inInches } from "../board/geometry";
import { openBlank } from "../orders/draft";
import type { Session } from "../session";

function sentences(parts: readonly (string | undefined)[]): string {
  return parts.flatMap((part) => (part ? [/[.?]$/.test(part) ? part : `${part}.`] : [])).join(" ");
}

/** What a sighted player takes in at a glance, for a screen reader. */
export function spokenState({ builder, tools, game, selection }: Session): string {
  const draft = builder.draft.value;
  const tape = tools.tape.value;
  const selected = game.piece(selection.piece.value);

  if (tools.inHand.value) {
    return sentences([tape && inInches(distance(tape.from, tape.to)), tools.sight.value?.text]);
  }
  if (draft?.preview) {
    const { title, subtitle, totalLabel, total, warnings } = draft.preview;
    return sentences([title, subtitle, total && `${totalLabel} ${total}`, ...warnings]);
  }
  if (draft) {
    return sentences([draft.offer.label, openBlank(draft)?.label]);
  }
  return selected ? `${selected.name} is selected: ${selected.text}.` : "";
}
