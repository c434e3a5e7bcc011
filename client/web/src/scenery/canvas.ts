import type { Spot } from "./geometry";

export type Brush = CanvasRenderingContext2D;

/** Paints a bitmap and gives its address. What is fine or soft is painted once, since SVG would redo it on each zoom. */
export function bitmap(width: number, height: number, type: "png" | "jpeg", paint: (brush: Brush) => void): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (brush) paint(brush);
  return canvas.toDataURL(`image/${type}`, 0.92);
}

export function disc(brush: Brush, { x, y }: Spot, radius: number, paint: string | CanvasGradient): void {
  brush.fillStyle = paint;
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fill();
}

/** A disc that fades to nothing at its edge. The colour has six hex digits. */
export function glow(brush: Brush, at: Spot, radius: number, colour: string, opacity: number): void {
  const fade = brush.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  fade.addColorStop(0, colour);
  fade.addColorStop(0.5, `${colour}90`);
  fade.addColorStop(1, `${colour}00`);

  brush.globalAlpha = opacity;
  disc(brush, at, radius, fade);
  brush.globalAlpha = 1;
}
