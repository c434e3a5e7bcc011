import type { Page } from "playwright-core";

import type { Pixel } from "./table";

/** Puts fingers down, moves them through each step, and lifts them once `held` is done. */
export async function touch(page: Page, steps: Pixel[][], held?: () => Promise<void>): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of steps.entries()) {
    await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
  }
  await held?.();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
