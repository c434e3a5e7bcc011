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
export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
export const touchScreen = mediaSignal("(pointer: coarse)");
