import type { ComponentChildren, JSX } from "preact";

import type { Piece } from "../../../generated/wire/parts_pb";
import { Portrait } from "../panels/data-sheet";
import { touchScreen } from "../state/media";

/** "Click" or "Tap". */
export function pointingWord(): string {
  return touchScreen.value ? "Tap" : "Click";
}

interface HeadProps {
  piece?: Piece;
  title: string;
  subtitle?: string;
  children?: ComponentChildren;
}

export function Head({ piece, title, subtitle, children }: HeadProps): JSX.Element {
  return (
    <div class="row order-head">
      {piece && <Portrait piece={piece} size={44} />}
      <div class="grow">
        <h2>{title}</h2>
        {subtitle && <p class="quiet order-subtitle">{subtitle}</p>}
      </div>
      {children}
    </div>
  );
}
