// The bitmaps that every table shares.
import { bitmap, disc, glow, type Brush } from "./canvas";
import { offset, type Spot } from "./geometry";
import { repeat, Scatter } from "./scatter";

type Specks = [colour: string, count: number, width: number, length: number];

const TILE_PIXELS = 512;
const TREE_PIXELS = 320;

/** A tree's picture is this many of its radii across, to hold its shadow. */
export const TREE_PICTURE_RADII = 3;

export function grassTile(): string {
  return speckledTile([
    ["#31481a1c", 260, 15, 10],
    ["#c9cc7c1a", 240, 15, 10],
    ["#26380f3c", 3000, 2.6, 11],
    ["#dfe29a3a", 2800, 2.2, 11],
    ["#f4efcf90", 22, 4.5, 0],
  ]);
}

export function gritTile(): string {
  return speckledTile([
    ["#4a38200c", 200, 14, 3],
    ["#4a382030", 1200, 3.4, 2],
    ["#fff6dc44", 1000, 3.2, 2],
  ]);
}

function speckledTile(layers: Specks[]): string {
  const scatter = new Scatter(3);

  return bitmap(TILE_PIXELS, TILE_PIXELS, "png", (brush) => {
    brush.lineCap = "round";

    for (const [colour, count, width, length] of layers) {
      brush.strokeStyle = colour;
      brush.lineWidth = width;

      for (let speck = 0; speck < count; speck++) {
        const { x, y } = scatter.within({ x: 0, y: 0, width: TILE_PIXELS, height: TILE_PIXELS });
        const lean = scatter.between(-0.6, 0.6) * length;
        const rise = scatter.between(0.1, 1) * length + 0.1;

        brush.beginPath();
        for (const left of wrapped(x)) {
          for (const top of wrapped(y)) {
            brush.moveTo(left, top);
            brush.lineTo(left + lean, top - rise);
          }
        }
        brush.stroke();
      }
    }
  });
}

/** What lies near one edge of a tile is painted at the other too, so that tiles join without a seam. */
function wrapped(position: number): number[] {
  const margin = 20;
  if (position < margin) return [position, position + TILE_PIXELS];
  return position > TILE_PIXELS - margin ? [position, position - TILE_PIXELS] : [position];
}

/** A crown of leafy boughs, lit from the north-west. It is painted with a radius of 1. */
export function treePicture(hue: number): string {
  const scatter = new Scatter(hue * 977);
  const centre = { x: 0, y: 0 };

  // A sunflower's spiral spreads the boughs evenly. The outer, lower ones come first.
  const boughs = repeat(17, (index) =>
    scatter.near(offset({ ...centre, angle: index * 2.4 }, 0.7 * Math.sqrt(index / 16)), 0.05),
  ).reverse();

  return bitmap(TREE_PIXELS, TREE_PIXELS, "png", (brush) => {
    brush.translate(TREE_PIXELS / 2, TREE_PIXELS / 2);
    brush.scale(TREE_PIXELS / TREE_PICTURE_RADII, TREE_PIXELS / TREE_PICTURE_RADII);

    for (const { x, y } of boughs) glow(brush, { x: x + 0.24, y: y + 0.28 }, 0.46, "#0d1607", 0.3);
    disc(brush, centre, 0.8, `hsl(${hue + 14} 42% 12%)`);
    for (const bough of boughs) paintBough(brush, bough, hue, scatter);
  });
}

function paintBough(brush: Brush, bough: Spot, hue: number, scatter: Scatter): void {
  const radius = scatter.between(0.24, 0.3);
  glow(brush, { x: bough.x + 0.06, y: bough.y + 0.07 }, radius * 1.35, "#0b170c", 0.55);

  const leaves = repeat(64, () => {
    const at = offset({ ...bough, angle: scatter.between(0, 2 * Math.PI) }, radius * Math.sqrt(scatter.between(0, 1)));
    const onBough = (bough.x - at.x + bough.y - at.y) / radius;
    return { at, light: 0.3 * onBough - 0.36 * (at.x + at.y) + scatter.between(-0.22, 0.22) };
  });

  for (const { at, light } of leaves.sort((one, other) => one.light - other.light)) {
    disc(brush, at, 0.058 - 0.022 * light, `hsl(${hue - 17 * light} 35% ${31 + 21 * light}%)`);
  }
}
