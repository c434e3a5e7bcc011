import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { RollWanted } from "../../../generated/wire/umpire_pb";
import { onSubmit } from "../../ui/form";
import { Problem } from "../../ui/note";
import { OrderButton } from "../panels/order-button";
import type { Session } from "../session";
import { touchScreen } from "../state/media";
import { useActing } from "./acting";
import { readDie } from "./changes";

function dieName(sides: number): string {
  return sides === 100 ? "percentage dice" : `a die of ${sides} sides`;
}

function RollForm({ session, wanted }: { session: Session; wanted: RollWanted }): JSX.Element {
  const { number, sides, order, purpose, soFar } = wanted;
  const [typed, setTyped] = useState("");
  const acting = useActing(session);
  const field = useRef<HTMLInputElement>(null);

  // Not from under someone who is typing elsewhere, and not where it would bring up a keyboard.
  useLayoutEffect(() => {
    if (!touchScreen.value && !document.activeElement?.matches("input")) field.current?.focus();
  }, []);

  function enter(): void {
    acting.run(() => {
      const value = readDie(typed, sides);
      if (value === undefined) throw new Error(`Type what you rolled: a whole number from 1 to ${sides}.`);
      return { case: "enterRoll", value: { number, value } };
    });
  }

  return (
    <div class="row notice roll-wanted" role="group" aria-label="A roll is wanted">
      <p class="grow">
        {[order, ...soFar].filter(Boolean).join(". ")}.{" "}
        <b>
          Roll {dieName(sides)}
          {purpose && ` ${purpose}`}.
        </b>
      </p>
      <form class="row" onSubmit={onSubmit(enter)}>
        <input
          ref={field}
          aria-label="What you rolled"
          placeholder={`1–${sides}`}
          inputMode="numeric"
          autocomplete="off"
          maxLength={4}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="go">Enter</button>
      </form>
      <OrderButton onPress={() => acting.run(() => ({ case: "enterRoll", value: { number } }))}>
        Roll for me
      </OrderButton>
      <Problem text={acting.problem} />
    </div>
  );
}

/** Asks the umpire for the real die that an order waits for. */
export function RollWantedNotice({ session }: { session: Session }): JSX.Element | null {
  const wanted = session.game.proceedings.value?.rollWanted;
  return wanted && session.game.isUmpire.value ? (
    <RollForm key={wanted.number} session={session} wanted={wanted} />
  ) : null;
}
