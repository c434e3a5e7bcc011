import "./standing-orders.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { StandingOrder } from "../../../generated/wire/correspondence_pb";
import { explain } from "../../net/connection";
import { useAnswer } from "../../net/hooks";
import { Choice } from "../../ui/form";
import { Problem } from "../../ui/note";
import type { Session } from "../session";

interface DecisionProps {
  session: Session;
  side: number;
  order: StandingOrder;
}

/** A choice shows at once, and goes back if the server will not keep it. */
function Decision({ session, side, order }: DecisionProps): JSX.Element {
  const [kept, setKept] = useState<string>();
  const [sending, setSending] = useState<string>();
  const [problem, setProblem] = useState<string>();

  async function choose(policy: string): Promise<void> {
    setSending(policy);
    setProblem(undefined);
    try {
      const value = { side, decision: order.decision, policy };
      await session.connection.requestUntilAnswered({ case: "setStandingOrder", value });
      setKept(policy);
    } catch (error) {
      setProblem(explain(error));
    }
    setSending((latest) => (latest === policy ? undefined : latest));
  }

  return (
    <fieldset class="field">
      <legend>
        {order.title}{" "}
        <span class="standing-saved quiet" role="status">
          {sending ? "Saving…" : kept && !problem && "Saved"}
        </span>
      </legend>
      <div class="standing-policies">
        {order.policies.map(({ name, title }) => (
          <Choice
            key={name}
            group={`standing-${side}-${order.decision}`}
            chosen={name === (sending ?? kept ?? order.policy)}
            onChoose={() => void choose(name)}
          >
            {title}
          </Choice>
        ))}
      </div>
      <Problem text={problem} />
    </fieldset>
  );
}

function SidesOrders({ session, side }: { session: Session; side: number }): JSX.Element {
  const byCorrespondence = session.game.company.value?.pace?.correspondence;
  const request = { case: "readStandingOrders", value: { side } } as const;
  const { value, problem } = useAnswer(session.connection, request, byCorrespondence);

  return (
    <>
      {value?.orders.map((order) => (
        <Decision key={order.decision} session={session} side={side} order={order} />
      ))}
      <Problem text={problem} />
    </>
  );
}

export function StandingOrders({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const sides = [...new Set(game.playedSides.value)];

  return (
    <div class="stack standing-orders">
      <p>
        These answer small decisions for you, so that the game need not wait. Nobody else is shown them. Your log marks
        each order that they give.
      </p>
      {sides.map((side) => (
        <section key={side} class="stack">
          {sides.length > 1 && <h3>{game.sideName(side)}</h3>}
          <SidesOrders session={session} side={side} />
        </section>
      ))}
    </div>
  );
}
