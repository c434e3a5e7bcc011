import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Event } from "../../../generated/wire/event_pb";
import { useTask } from "../../net/hooks";
import { Problem } from "../../ui/note";
import { SideMark } from "../../ui/side-mark";
import { diceIn, isHeading } from "../motion/beats";
import type { Session } from "../session";
import { LineDiagram } from "./diagram";
import { Dice } from "./dice";
import { Sum } from "./sum";
import { undoneAmong } from "./undone";

interface EntryProps {
  session: Session;
  event: Event;
  undone: boolean;
}

function Words({ event, undone }: Omit<EntryProps, "session">): JSX.Element {
  const dice = diceIn(event);
  const Sentence = undone ? "s" : "span";

  return (
    <>
      {dice.length > 0 ? <Dice rolls={dice} /> : event.side !== undefined && <SideMark side={event.side} size={14} />}
      <span class="grow">
        <Sentence class={dice.length > 0 ? "entry-text entry-rolled" : "entry-text"}>{event.text}</Sentence>
        {undone && <span class="visually-hidden"> (undone)</span>}{" "}
        {event.detail && <span class="entry-detail quiet">{event.detail}</span>}{" "}
        {dice.some((roll) => roll.entered) && <span class="entry-real quiet">Real dice</span>}{" "}
        {event.reason && <q class="entry-reason">{event.reason}</q>}
      </span>
    </>
  );
}

function Entry({ session, event, undone, lastCharted }: EntryProps & { lastCharted: boolean }): JSX.Element {
  const [sumShown, showSum] = useState(false);
  const hasSum = event.terms.length > 0;
  const replayable = !undone && (event.marks.length > 0 || diceIn(event).length > 0);

  function open(): void {
    showSum(!sumShown);
    session.replay(event);
  }

  return (
    <div class={`entry entry-${event.role} ${isHeading(event) ? "entry-heading" : ""}`}>
      {replayable || hasSum ? (
        <button class="entry-line plain" aria-expanded={hasSum ? sumShown : undefined} onClick={open}>
          <Words event={event} undone={undone} />
        </button>
      ) : (
        <p class="entry-line">
          <Words event={event} undone={undone} />
        </p>
      )}
      {sumShown && <Sum terms={event.terms} />}
      {event.diagram && (sumShown || lastCharted) && <LineDiagram diagram={event.diagram} />}
    </div>
  );
}

function LogStart({ session }: { session: Session }): JSX.Element {
  const task = useTask();

  // The log opens with the briefing, where a newcomer sees it while he sets up.
  return session.game.eventsFrom.value <= 1 ? (
    <p class="log-briefing quiet">{session.game.snapshot.value?.scenario?.briefing}</p>
  ) : (
    <>
      <button class="log-earlier" onClick={() => task.run(() => session.line.readEarlierEvents())}>
        Show what came earlier
      </button>
      <Problem text={task.problem} />
    </>
  );
}

/** Each event keeps its key when earlier ones are loaded. */
function keysOf(events: readonly Event[]): string[] {
  let place = 0;
  return events.map((event, index) => {
    place = events[index - 1]?.update === event.update ? place + 1 : 0;
    return `${event.update}.${place}`;
  });
}

export function Log({ session }: { session: Session }): JSX.Element {
  const events = session.toldEvents.value;
  const undone = undoneAmong(events);
  const keys = keysOf(events);
  const lastCharted = events.filter((event) => event.diagram).at(-1);

  return (
    <div class="log from-bottom" role="log" aria-label="Log" tabIndex={0} data-scrolls>
      <div>
        <LogStart session={session} />
        {events.map((event, index) => (
          <Entry
            key={keys[index]}
            session={session}
            event={event}
            undone={undone.has(event)}
            lastCharted={event === lastCharted}
          />
        ))}
      </div>
    </div>
  );
}
