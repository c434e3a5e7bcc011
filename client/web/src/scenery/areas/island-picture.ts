// The soft picture under a map of areas: sea, shallows, grass, hills and sand.
import type { Table } from "../../../generated/wire/table_pb";
import { bitmap, type Brush, glow } from "../canvas";
import { between, type Spot } from "../geometry";
import { GRASS, paintBlur, paintGround, paintHill, SAND } from "../land";
import { linesPath, outlinePath, outlinesPath } from "../paths";
import { repeat, Scatter } from "../scatter";
import { type AreaShape, shapesWith } from "./shapes";

const LONGER_SIDE_PIXELS = 1500;

function strokeSoftly(brush: Brush, line: Path2D, colour: string, widths: readonly number[], opacity: number): void {
  brush.save();
  brush.strokeStyle = colour;
  brush.globalAlpha = opacity;
  brush.lineCap = "round";
  brush.lineJoin = "round";
  for (const width of widths) {
    brush.lineWidth = width;
    brush.stroke(line);
  }
  brush.restore();
}

function paintSea(brush: Brush, { width, depth }: Table, shore: Path2D): void {
  const scatter = new Scatter(width);
  const anywhere = (): Spot => scatter.within({ x: 0, y: 0, width, height: depth });

  brush.fillStyle = "#1f4d5c";
  brush.fillRect(0, 0, width, depth);
  repeat(24, () => glow(brush, anywhere(), width / 7, scatter.pick(["#12333f", "#2b6675"]), 0.4));

  const shallows = repeat(16, (step) => 820 - step * 48);
  strokeSoftly(brush, shore, "#5db5ad", shallows, 0.06);

  const waves = repeat(700, anywhere).map(({ x, y }) => `M${x} ${y}q22-13 44 0t44 0`);
  strokeSoftly(brush, new Path2D(waves.join("")), "#cfeeea", [5], 0.13);
  strokeSoftly(brush, shore, "#eaf7f2", [150, 84, 56, 40], 0.2);
}

/** A smooth, lumpy round inside the area. */
function hillOutline({ centre, outline }: AreaShape, share: number): Path2D {
  const smoothed = outline.map((_, index) => {
    const near = repeat(9, (step) => outline.at((index + step - 4) % outline.length) ?? centre);
    return near.reduce((mean, spot, count) => between(mean, spot, 1 / (count + 1)));
  });
  return new Path2D(outlinePath(smoothed.map((spot) => between(centre, spot, share))));
}

function paintIsland(brush: Brush, table: Table, shapes: readonly AreaShape[]): void {
  const land = new Path2D(outlinesPath(shapes.map(({ outline }) => outline)));
  const shore = new Path2D(linesPath(shapes.flatMap((shape) => shape.shore)));
  const beaches = shapesWith(shapes, "beach");
  const sand = new Path2D(linesPath(beaches.flatMap((shape) => shape.shore)));

  paintSea(brush, table, shore);
  paintBlur(brush, land, "#0c2a3380", 40, 16);
  brush.clip(land);
  paintGround(brush, table, GRASS);

  for (const { outline } of shapesWith(shapes, "desert")) {
    brush.save();
    brush.clip(new Path2D(outlinePath(outline)));
    paintGround(brush, table, SAND);
    brush.restore();
  }
  for (const isle of shapesWith(shapes, "isle")) {
    strokeSoftly(brush, new Path2D(linesPath(isle.shore)), "#e3d2a0", [300, 240, 180, 120], 0.4);
  }

  for (const hill of shapesWith(shapes, "hill")) {
    paintHill(brush, hillOutline(hill, 0.88), 60, GRASS);
    paintHill(brush, hillOutline(hill, 0.46), 0, GRASS);
  }

  strokeSoftly(brush, shore, "#a39a72", [130, 90, 50], 0.35);

  brush.clip(new Path2D(outlinesPath(beaches.map(({ outline }) => outline))));
  const dunes = repeat(16, (step) => 1050 - step * 34);
  strokeSoftly(brush, sand, "#e3d2a0", dunes, 0.17);
  strokeSoftly(brush, sand, "#b9a675", [90, 50], 0.35);
}

// A list of games shows the same map many times, and the editor goes back to one with each undo.
const pictures = new Map<string, string>();
const MOST_PICTURES = 24;

const PAINTED_ROLES = ["beach", "desert", "isle", "hill"];

/** All that the picture depends on, so that it is not painted again for a new name or link. */
function keyOf({ width, depth, areas }: Table): string {
  const painted = areas.map(({ outline, centre, roles }) => [
    outline?.points.map(({ x, y }) => [x, y]),
    roles.includes("hill") && centre,
    roles.filter((role) => PAINTED_ROLES.includes(role)),
  ]);
  return JSON.stringify([width, depth, painted]);
}

export function islandPicture(table: Table, shapes: readonly AreaShape[]): string {
  if (table.width <= 0 || table.depth <= 0) return "";

  const scale = LONGER_SIDE_PIXELS / Math.max(table.width, table.depth);
  const [width, height] = [Math.ceil(table.width * scale), Math.ceil(table.depth * scale)];
  const key = keyOf(table);

  const picture =
    pictures.get(key) ??
    bitmap(width, height, "jpeg", (brush) => {
      brush.scale(width / table.width, height / table.depth);
      paintIsland(brush, table, shapes);
    });

  // A map keeps its keys in order, so the first is the one that has been unused for longest.
  pictures.delete(key);
  pictures.set(key, picture);
  if (pictures.size > MOST_PICTURES) pictures.delete([...pictures.keys()][0] ?? key);
  return picture;
}
