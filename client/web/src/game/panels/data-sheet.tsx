import "./data-sheet.css";

import type { JSX } from "preact";

import type { Piece, Stat } from "../../../generated/wire/parts_pb";
import { bringIntoView } from "../../ui/bring-into-view";
import { Figure } from "../../ui/piece-art";
import type { Session } from "../session";
import { isGone } from "../state/pieces";

// More than this would not fit, and are shown as a number.
const MOST_PICTURES = 6;

function times(count: number, draw: (index: number) => JSX.Element): JSX.Element[] {
  return Array.from({ length: count }, (_, index) => draw(index));
}

export function StatLine({ stat }: { stat: Stat }): JSX.Element {
  const { role, label, value, most, text, note } = stat;

  if (stat.boxes.length > 0) {
    return (
      <span class="stat stat-boxes" role="img" aria-label={`${label}: ${value} of ${most} boxes crossed`}>
        {stat.boxes.map((box, index) => (
          <i class={index < value ? "box box-crossed" : "box"}>{box}</i>
        ))}
      </span>
    );
  }
  if (role === "pips" && most <= MOST_PICTURES) {
    return (
      <span class="stat stat-pips" role="img" aria-label={`${label}: ${value} of ${most}`}>
        <span class="quiet stat-label">{label}</span>
        {times(most, (index) => (
          <i class={index < value ? "pip pip-left" : "pip"} />
        ))}
      </span>
    );
  }
  if (role === "grenades" && value <= MOST_PICTURES) {
    return (
      <span class="stat stat-grenades" role="img" aria-label={`${label}: ${value}`}>
        {times(value, () => (
          <Figure figure="grenade" side={0} size={21} />
        ))}
      </span>
    );
  }
  return (
    <span class={`stat stat-${role === "meter" ? "meter" : "text"}`}>
      <span class="stat-name">{label}</span> <b>{text || value}</b>{" "}
      {note && <span class="quiet stat-note">{note}</span>}
      {role === "meter" && <i class="meter" style={{ "--full": `${(100 * value) / Math.max(most, 1)}%` }} />}
    </span>
  );
}

export function Portrait({ piece, size }: { piece: Piece; size: number }): JSX.Element {
  return (
    <span class="portrait" style={{ width: `${size}px`, height: `${size}px` }}>
      <Figure figure={piece.figure} side={piece.side} facing={50} size={size * 1.22} />
    </span>
  );
}

interface DataSheetProps {
  session: Session;
  piece: Piece;
  /** Makes the sheet a button. */
  onPick?: () => void;
}

export function DataSheet({ session, piece, onPick }: DataSheetProps): JSX.Element {
  const { caption = "", stats = [] } = session.game.sheet(piece.id) ?? {};
  const selected = onPick && session.selection.piece.value === piece.id;

  return (
    <div
      ref={selected ? bringIntoView : undefined}
      class={`paper data-sheet ${selected ? "now" : ""} ${isGone(piece) ? "gone" : ""}`}
    >
      <div class="data-sheet-figure">
        <Portrait piece={piece} size={54} />
        <span class="quiet">{caption}</span>
      </div>
      <div class="data-sheet-stats">
        <div class="row data-sheet-head">
          {onPick ? (
            <button class="data-sheet-name" aria-current={selected} onClick={onPick}>
              {piece.name}
            </button>
          ) : (
            <b class="data-sheet-name">{piece.name}</b>
          )}
          {stats.map((stat) => stat.role === "pips" && <StatLine stat={stat} />)}
        </div>
        {stats.map((stat) => stat.role !== "pips" && <StatLine stat={stat} />)}
      </div>
    </div>
  );
}
