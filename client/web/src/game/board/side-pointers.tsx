import type { JSX } from "preact";

import { Icon } from "../../ui/icon";
import { SideMark } from "../../ui/side-mark";
import type { Session } from "../session";
import { pointersTo } from "./pointers";

/** A button at the edge for each side that is wholly off the screen. It points the way, and goes there. */
export function SidePointers({ session }: { session: Session }): JSX.Element {
  const { camera, game } = session;
  const sides = [0, 1].map((side) => session.standing.value.flatMap((piece) => (piece.side === side ? piece.at : [])));
  const pixels = sides.map((spots) => spots.map((spot) => camera.toScreen(spot)));

  return (
    <>
      {pointersTo(pixels, camera.screen.value).map(({ side, box, degrees }) => {
        const label = `Show ${game.sideName(side)}’s pieces`;
        return (
          <button
            key={side}
            class="side-pointer"
            aria-label={label}
            title={label}
            style={{
              left: `${box.x}px`,
              top: `${box.y}px`,
              width: `${box.width}px`,
              height: `${box.height}px`,
              "--bearing": `${degrees}deg`,
            }}
            onClick={() => camera.show(sides[side] ?? [])}
          >
            <SideMark side={side} />
            <Icon name="move" />
          </button>
        );
      })}
    </>
  );
}
