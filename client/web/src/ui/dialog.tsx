import "./dialog.css";

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { Icon } from "./icon";

interface DialogProps {
  title: string;
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, class: extraClass = "", children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();

    // The browser gives the focus back only to a dialog that closes, not to one that is taken out of the page.
    return () => queueMicrotask(() => (opener instanceof HTMLElement ? opener.focus() : undefined));
  }, []);

  return (
    <dialog
      ref={dialog}
      class={`dialog ${extraClass}`}
      aria-labelledby={titleId}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="dialog-head row">
        <h2 id={titleId} class="grow">
          {title}
        </h2>
        <button type="button" class="square plain" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
