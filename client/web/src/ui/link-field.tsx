import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { Icon } from "./icon";
import { QrCode } from "./qr-code";

const COPIED_SHOWN_MS = 4_000;

interface LinkFieldProps {
  label: string;
  link: string;
  /** Copying it is the main thing to do here. */
  main?: boolean;
}

/** A link to pass on, with its Copy button. Its QR code is shown on request, so that nobody scans the wrong one. */
export function LinkField({ label, link, main = false }: LinkFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "failed">();
  const [showsCode, setShowsCode] = useState(false);

  useEffect(() => {
    if (outcome !== "copied") return;

    const timer = setTimeout(() => setOutcome(undefined), COPIED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copyLink(): Promise<void> {
    if (field.current) setOutcome((await copy(field.current)) ? "copied" : "failed");
  }

  return (
    <div>
      <div class="row">
        <input ref={field} readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
        <button type="button" class={main ? "go" : ""} onClick={() => void copyLink()}>
          <Icon name={outcome === "copied" ? "tick" : "copy"} />
          <span aria-live="polite">{outcome === "copied" ? "Copied" : "Copy"}</span>
          <span class="visually-hidden">: {label}</span>
        </button>
        <button type="button" aria-expanded={showsCode} onClick={() => setShowsCode(!showsCode)}>
          <Icon name="qr" />
          QR<span class="visually-hidden"> code: {label}</span>
        </button>
      </div>
      {showsCode && (
        <>
          <QrCode label={`QR code: ${label}`} text={link} />
          <p class="quiet">Point a phone’s or a tablet’s camera at it.</p>
        </>
      )}
      {outcome === "failed" && (
        <p role="alert">This browser would not copy the link. It is selected: please copy it by hand.</p>
      )}
    </div>
  );
}

async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard API, but may still copy what is selected.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
