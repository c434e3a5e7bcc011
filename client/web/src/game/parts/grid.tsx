import "./grid.css";

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Cell, Grid, Token } from "../../../generated/wire/parts_pb";
import { Figure } from "../../ui/piece-art";
import { SideMark } from "../../ui/side-mark";
import type { Spot } from "../board/geometry";
import { reducedMotion } from "../state/media";

const SLIDE_MS = 450;

export function TokenPicture({ token }: { token: Token }): JSX.Element {
  return token.figure ? <Figure figure={token.figure} side={token.side} size={32} /> : <SideMark side={token.side} />;
}

function plainTokens({ tokens }: Cell): JSX.Element[] {
  return tokens.map((token) => (
    <span key={token.id || undefined} role="img" aria-label={token.text} data-token={token.id || undefined}>
      <TokenPicture token={token} />
    </span>
  ));
}

/** A token that has changed its place since the last drawing slides from where it was. */
function useSlidingTokens(grid: Grid): { current: HTMLTableElement | null } {
  const table = useRef<HTMLTableElement>(null);
  const places = useRef(new Map<string | undefined, Spot>());

  useLayoutEffect(() => {
    const corner = table.current?.getBoundingClientRect() ?? { x: 0, y: 0 };

    for (const token of table.current?.querySelectorAll<HTMLElement>("[data-token]") ?? []) {
      const { x, y } = token.getBoundingClientRect();
      const now = { x: x - corner.x, y: y - corner.y };
      const was = places.current.get(token.dataset.token) ?? now;
      places.current.set(token.dataset.token, now);

      if (Math.abs(was.y - now.y) > 1 && !reducedMotion.peek()) {
        const from = { translate: `${was.x - now.x}px ${was.y - now.y}px`, scale: 1.6, offset: 0 };
        token.animate([from], { duration: SLIDE_MS, easing: "ease-in" });
      }
    }
  }, [grid]);

  return table;
}

interface GridProps {
  grid: Grid;
  /** The dice are still rolling, so no cell is lit yet. */
  undecided?: boolean;
  drawTokens?: (cell: Cell) => JSX.Element[];
}

export function GridView({ grid, undecided = false, drawTokens = plainTokens }: GridProps): JSX.Element {
  const table = useSlidingTokens(grid);

  return (
    <div class={`grid grid-${grid.role}`}>
      <table ref={table}>
        <caption>{grid.title}</caption>
        <tbody>
          {grid.rows.map((row) => (
            <tr aria-current={row.lit || undefined}>
              {row.cells.map((cell) => {
                const Box = cell.heading ? "th" : "td";
                return (
                  <Box aria-current={(cell.lit && !undecided) || undefined}>
                    <span class="cell">
                      {drawTokens(cell)}
                      {cell.text}
                    </span>
                  </Box>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {grid.caption && <p class="quiet grid-caption">{grid.caption}</p>}
    </div>
  );
}
