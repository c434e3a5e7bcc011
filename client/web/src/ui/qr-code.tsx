import "./qr-code.css";

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

// The standard asks for this much white all round.
const QUIET_SQUARES = 4;

/** Always black on white, which is what cameras read best. */
export function QrCode({ label, text }: { label: string; text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: QUIET_SQUARES }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));

  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
