import { distance, inInches } from "../board/geometry";
import { openBlank } from "../orders/draft";
import type { Session } from "../session";

function sentences(parts: readonly (string | undefined)[]): string {
  return parts.flatMap((part) => (part ? [/[.?]$/.test(part) ? part : `${part}.`] : [])).join(" ");
}

/** A campaign's forces have plural names, such as Guards. */
export function isSelected({ isCampaign }: Session, name: string): string {
  return `${name} ${isCampaign.value ? "are" : "is"} selected`;
}

/** What a sighted player takes in at a glance, for a screen reader. */
export function spokenState(session: Session): string {
  const { builder, tools, game, selection } = session;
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
  return selected ? `${isSelected(session, selected.name)}: ${selected.text}.` : "";
}
