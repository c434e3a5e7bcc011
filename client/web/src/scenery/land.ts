// The soft picture under everything else: the ground's colour, the slopes of hills, and trodden earth.
import { TerrainKind, type Feature, type Table } from "../../generated/wire/table_pb";
import { bitmap, glow, type Brush } from "./canvas";
import { outlinePath, roundedOutlinePath } from "./paths";
import { Scatter } from "./scatter";

interface Palette {
  ground: string;
  patches: [string, ...string[]];
  hilltop: string;
  sunlit: string;
  shaded: string;
}

export const GRASS: Palette = {
  ground: "#7f8f4b",
  patches: ["#c3c073", "#3d5a26", "#b2bb68", "#4a6a2c", "#94794a"],
  hilltop: "#d9dc8c30",
  sunlit: "#eef0a6",
  shaded: "#22330f",
};

export const SAND: Palette = {
  ground: "#c9b07a",
  patches: ["#f0dfae", "#94794a", "#e6cf98"],
  hilltop: "#fbeec438",
  sunlit: "#fff6d8",
  shaded: "#5a4222",
};

const LONGER_SIDE_PIXELS = 720;
const MOST_PIXELS_A_UNIT = 0.3;
const PATCHES = 90;
const PICTURES_KEPT = 48;
const SHAPING_KINDS = [TerrainKind.HILL, TerrainKind.BUILDING, TerrainKind.WATER];

// A list of games shows the same few tables many times.
const pictures = new Map<string, string>();

/** `features` are those of the table that have a shape to draw. */
export function landPicture(table: Table, features: readonly Feature[]): string {
  const shaping = features.filter(({ kind }) => SHAPING_KINDS.includes(kind));
  const shapes = shaping.map(({ kind, points, height }) => [kind, height, outlinePath(points)]);
  const key = JSON.stringify([table.width, table.depth, table.ground, shapes]);
  const picture = pictures.get(key) ?? paintLand(table, shaping);

  // The editor makes tables without end, so the one that was wanted longest ago is forgotten.
  pictures.delete(key);
  pictures.set(key, picture);
  if (pictures.size > PICTURES_KEPT) pictures.delete(pictures.keys().next().value ?? key);
  return picture;
}

function paintLand(table: Table, features: readonly Feature[]): string {
  const palette = table.ground === "sand" ? SAND : GRASS;
  const scale = Math.min(LONGER_SIDE_PIXELS / Math.max(table.width, table.depth), MOST_PIXELS_A_UNIT);
  const [width, height] = [Math.ceil(table.width * scale), Math.ceil(table.depth * scale)];

  return bitmap(width, height, "jpeg", (brush) => {
    brush.scale(width / table.width, height / table.depth);
    paintGround(brush, table, palette);

    for (const { kind, points, height } of features) {
      const outline = new Path2D(roundedOutlinePath(points));

      if (kind === TerrainKind.HILL) paintHill(brush, outline, height, palette);
      if (kind === TerrainKind.BUILDING) paintBlur(brush, outline, "#8f7448", 170, 0);
      if (kind === TerrainKind.WATER) paintBlur(brush, outline, "#3d5a26", 120, 0);
    }
    paintLamplight(brush, table);
  });
}

export function paintGround(brush: Brush, { width, depth }: Table, palette: Palette): void {
  const scatter = new Scatter(width + depth);
  const span = Math.max(width, depth);

  brush.fillStyle = palette.ground;
  brush.fillRect(0, 0, width, depth);

  for (let patch = 0; patch < PATCHES; patch++) {
    const at = scatter.within({ x: 0, y: 0, width, height: depth });
    glow(brush, at, span * scatter.between(0.03, 0.13), scatter.pick(palette.patches), scatter.between(0.15, 0.45));
  }
}

/** The slopes lie inside the outline, so that the hill's foot is where the rules have it. */
export function paintHill(brush: Brush, outline: Path2D, height: number, palette: Palette): void {
  const slope = Math.min(50 + height / 4, 130);

  const outside = new Path2D(outline);
  outside.rect(-1e5, -1e5, 2e5, 2e5);

  brush.save();
  brush.clip(outside, "evenodd");
  paintBlur(brush, outline, `${palette.shaded}b0`, slope, slope * 0.55);
  brush.restore();

  brush.save();
  brush.clip(outline);
  brush.fillStyle = palette.hilltop;
  brush.fill(outline);
  paintBlur(brush, outside, `${palette.sunlit}b0`, slope * 1.2, slope);
  paintBlur(brush, outside, `${palette.shaded}b0`, slope * 1.2, -slope);
  brush.restore();
}

/** A blurred copy of the shape, moved south-east. It is the shadow of one painted out of sight, as Safari has no blur. */
export function paintBlur(brush: Brush, shape: Path2D, colour: string, blur: number, shift: number): void {
  const scale = brush.getTransform().a;
  const aside = 3e5;

  brush.save();
  brush.translate(-aside, 0);
  brush.fillStyle = "#000";
  brush.shadowColor = colour;
  brush.shadowBlur = blur * scale;
  brush.shadowOffsetX = (aside + shift) * scale;
  brush.shadowOffsetY = shift * scale;
  brush.fill(shape, "evenodd");
  brush.restore();
}

/** The corners of a table lit from above are a little darker. */
function paintLamplight(brush: Brush, { width, depth }: Table): void {
  const fade = brush.createRadialGradient(0.5, 0.5, 0.38, 0.5, 0.5, 0.75);
  fade.addColorStop(0, "#10180a00");
  fade.addColorStop(1, "#10180a60");

  brush.scale(width, depth);
  brush.fillStyle = fade;
  brush.fillRect(0, 0, 1, 1);
}
