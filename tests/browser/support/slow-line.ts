// A server on the same machine answers before a test can look, which hides a test or a page that does not wait for it.
import type { BrowserContext } from "playwright-core";

const LONGEST_DELAY_MS = Number(process.env.SANDTABLE_LAG_MS ?? 0);

/** In the page. Each message, and the closing of the socket, comes late by its own amount and still in its order. */
function delayMessages(longestMs: number): void {
  // Taken now, since a test may stop the page's clock.
  const later = window.setTimeout.bind(window);

  window.WebSocket = class extends WebSocket {
    constructor(address: string | URL) {
      super(address);
      let earlier = Promise.resolve();

      const hold = (event: Event, copy: Event): void => {
        if (!event.isTrusted) return;

        event.stopImmediatePropagation();
        const due = new Promise((resolve) => later(resolve, Math.random() * longestMs));
        earlier = earlier.then(() => due).then(() => void this.dispatchEvent(copy));
      };
      this.addEventListener("message", (event: MessageEvent<ArrayBuffer>) =>
        hold(event, new MessageEvent("message", { data: event.data })),
      );
      this.addEventListener("close", (event) => hold(event, new CloseEvent("close")));
    }
  };
}

/** Does nothing unless $SANDTABLE_LAG_MS is set. */
export async function slowTheLine(context: BrowserContext): Promise<void> {
  if (LONGEST_DELAY_MS > 0) await context.addInitScript(delayMessages, LONGEST_DELAY_MS);
}
