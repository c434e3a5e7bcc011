import "./compass.css";

import type { JSX } from "preact";

import type { Piece } from "../../../generated/wire/parts_pb";
import { Icon } from "../../ui/icon";
import { Figure } from "../../ui/piece-art";
import { COMPASS_STEP, compassName } from "../orders/facing";
import { OrderButton } from "../panels/order-button";

const FACINGS = Array.from({ length: 360 / COMPASS_STEP }, (_, index) => index * COMPASS_STEP);

export function FacingArrow({ facing }: { facing: number }): JSX.Element {
  return (
    <span class="facing-arrow" style={{ "--facing": `${facing}deg` }}>
      <Icon name="move" />
    </span>
  );
}

/** The eight points, round the piece as it faces now. */
export function Compass({ piece, onPick }: { piece?: Piece; onPick: (facing: number) => void }): JSX.Element {
  return (
    <div class="compass" role="group" aria-label="Compass" data-next>
      {FACINGS.map((facing) => (
        <OrderButton class={`square compass-${facing}`} onPress={() => onPick(facing)}>
          <FacingArrow facing={facing} />
          <span class="visually-hidden">{compassName(facing)}</span>
        </OrderButton>
      ))}
      {piece && <Figure figure={piece.figure} side={piece.side} facing={piece.facing} size={44} />}
    </div>
  );
}
