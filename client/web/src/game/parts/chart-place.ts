import { type Box, boxAround, sharedArea, type Size, type Spot } from "../board/geometry";

// The bottom one leaves the zoom buttons clear. The style sheet has the right one too.
const MARGINS_PX = { top: 48, right: 14, bottom: 74 };
const PIECE_REACH_PX = 32;

/** The top right corner of the table, unless the bottom one hides less of the targets. */
export function placeOfChart(chart: Size, screen: Size, targets: readonly Spot[]): Box {
  const high = { ...chart, x: screen.width - MARGINS_PX.right - chart.width, y: MARGINS_PX.top };
  const low = { ...high, y: screen.height - MARGINS_PX.bottom - chart.height };
  const hiddenBy = (place: Box): number =>
    targets.reduce((sum, target) => sum + sharedArea(place, boxAround([target], PIECE_REACH_PX)), 0);

  return low.y > high.y && hiddenBy(low) < hiddenBy(high) ? low : high;
}
