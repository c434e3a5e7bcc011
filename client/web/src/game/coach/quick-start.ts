// "Play now" leaves nothing to choose, so its game starts with the men where the scenario puts them.
import { signal } from "@preact/signals";

import { OfferKind } from "../../../generated/wire/order_pb";
import { orderFor } from "../orders/draft";
import type { Session } from "../session";

/** The id of the game whose setting up is to be skipped. */
export const quickStart = signal("");

/** For an effect. If the order fails, the player still has the button. */
export function skipSettingUp({ game, gameId, line }: Session): void {
  const ready = game.offers.value.find(({ kind }) => kind === OfferKind.DONE);
  if (quickStart.value !== gameId || !game.view.value?.settingUp || !ready) return;

  quickStart.value = "";
  line.give(orderFor(ready, [])).catch(() => undefined);
}
