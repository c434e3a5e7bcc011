import { useLayoutEffect, useRef } from "preact/hooks";

import { focusTable } from "../input/keyboard";

/** When the button that had the focus goes, the focus passes to the next thing to do. */
export function useKeptFocus(step: unknown): { onFocusIn: (event: FocusEvent) => void } {
  const last = useRef<{ panel: HTMLElement; control: HTMLElement }>(undefined);

  useLayoutEffect(() => {
    if (!last.current || last.current.control.isConnected) return;

    const next = last.current.panel.querySelector<HTMLElement>("[data-next] button:enabled");
    last.current = undefined;
    if (document.activeElement !== document.body) return;
    if (next) next.focus({ preventScroll: true });
    else focusTable();
  }, [step]);

  return {
    onFocusIn: (event) => {
      last.current = { panel: event.currentTarget as HTMLElement, control: event.target as HTMLElement };
    },
  };
}
