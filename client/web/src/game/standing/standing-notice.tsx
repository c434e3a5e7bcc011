import type { JSX } from "preact";

import { saved } from "../../club/storage";
import type { Session } from "../session";

/** The rule systems whose standing orders he has been pointed to. Each has decisions of its own. */
const pointedTo = saved<string[]>("standing-orders-seen", []);

export function StandingNotice({ session }: { session: Session }): JSX.Element | null {
  const { game } = session;
  const system = game.snapshot.value?.scenario?.system ?? "";
  const applies = game.company.value?.pace?.correspondence && game.playedSides.value.length > 0;
  if (!applies || game.view.value?.result || pointedTo.current.value.includes(system)) return null;

  const putAway = (): void => pointedTo.update((systems) => [...systems, system]);
  const open = (): void => {
    putAway();
    session.dialog.value = "standing";
  };

  return (
    <div class="row notice">
      <p class="grow">In correspondence, standing orders answer small decisions for you. They are in the menu.</p>
      <button class="go" onClick={open}>
        See my standing orders
      </button>
      <button onClick={putAway}>Not now</button>
    </div>
  );
}
