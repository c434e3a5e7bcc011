import { type ReadonlySignal, signal } from "@preact/signals";

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

/** The rail and the tray are one bottom sheet. The style sheets name the same width. */
export const narrowScreen = mediaSignal("(max-width: 899px)");

/** Such as a tablet held upright: its bottom sheet has room for the tray and the log beside the orders. */
export const roomySheet = mediaSignal("(min-width: 740px) and (min-height: 960px)");

/** Such as a tablet on its side: what lies in a corner of the table would hide too much of it. */
export const smallTable = mediaSignal("(max-width: 1279px)");

export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
export const touchScreen = mediaSignal("(pointer: coarse)");
