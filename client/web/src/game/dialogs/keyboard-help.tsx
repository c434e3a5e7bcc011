import type { JSX } from "preact";

import { letterKeys } from "../state/stored";

const KEYS: readonly (readonly [keys: string, does: string])[] = [
  ["Tab", "Move between the table, the orders, the log and the sheets"],
  ["] [", "Select the next piece, or the one before"],
  ["← ↑ → ↓", "Move the ghost an inch; with Shift, a quarter. On a map of areas, step through the lit ones"],
  ["T", "Aim at the next target; with Shift, the one before"],
  ["+ −", "Set the rounds or the facing, or else zoom"],
  ["1…9", "Pick a card, or one of the choices or splits"],
  ["Enter", "Give the order"],
  ["Esc", "Back out, end a trial, or skip the computer’s orders"],
  ["R", "Ruler: the arrows pull it, and Enter pins it"],
  ["S", "Sight: ] and [ choose whose"],
  ["P", "Point for your side: Enter pings, and Shift with Enter starts an arrow"],
  ["F", "Show the whole table"],
  ["Ctrl Z", "Undo"],
];

export function KeyboardHelp(): JSX.Element {
  return (
    <div class="stack">
      <dl class="keys">
        {KEYS.map(([keys, does]) => (
          <>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </>
        ))}
      </dl>
      <label class="row keys-switch">
        <input type="checkbox" checked={letterKeys.current.value} onChange={() => letterKeys.update((on) => !on)} />
        Use the letter, number and sign keys
      </label>
    </div>
  );
}
