let pen: CanvasRenderingContext2D | null | undefined;
let family: string | undefined;

/** Of bold text in the page's sans face, in pixels. A label is placed before it is drawn, so it cannot be measured. */
export function textWidth(text: string, sizePx: number): number {
  pen ??= document.createElement("canvas").getContext("2d");
  family ??= getComputedStyle(document.body).fontFamily;
  if (!pen) {
    return text.length * sizePx * 0.6;
  }
  pen.font = `650 ${sizePx}px ${family}`;
  return Math.ceil(pen.measureText(text).width);
}
