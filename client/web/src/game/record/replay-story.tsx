import type { JSX } from "preact";

import type { Event } from "../../../generated/wire/event_pb";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { SideMark } from "../../ui/side-mark";
import { diceIn } from "../motion/beats";
import { Dice } from "../panels/dice";
import type { Replay } from "./replay";
import { chapterAt } from "./timeline";

function Happening({ event }: { event: Event }): JSX.Element {
  const dice = diceIn(event);

  return (
    <li class="row">
      {dice.length > 0 ? <Dice rolls={dice} /> : event.side !== undefined && <SideMark side={event.side} size={16} />}
      <p class="grow">
        <b>{event.text}</b>
        {event.detail && <span class="quiet">{event.detail}</span>}
        {event.reason && <q class="quiet">{event.reason}</q>}
      </p>
    </li>
  );
}

/** What happened at the moment that is on the table. */
export function ThisMoment({ replay }: { replay: Replay }): JSX.Element {
  const moment = replay.moment.value;
  const takenBack = replay.isTakenBack.value;

  // Someone who has come back counts from where he left off.
  const wanted = replay.wanted.value;
  const before = replay.since !== undefined && wanted >= replay.since ? replay.since : 0;

  return (
    <section class="paper replay-moment" aria-label="This moment" tabIndex={0} data-scrolls>
      {wanted === before ? (
        <h2>As you left it</h2>
      ) : (
        <h2>
          Step {wanted - before} <span class="quiet">of {replay.last.value - before}</span>
        </h2>
      )}
      <Problem text={replay.problem.value} />
      {takenBack && (
        <p class="row replay-struck">
          <Icon name="undo" /> This was later taken back.
        </p>
      )}
      <ul aria-live="polite" data-taken-back={takenBack}>
        {replay.past.toldEvents.value.map((event) => (
          <Happening event={event} />
        ))}
      </ul>
      {moment?.events.length === 0 && <p class="quiet">Nothing was written in the log.</p>}
    </section>
  );
}

export function Chapters({ replay }: { replay: Replay }): JSX.Element {
  const chapters = replay.timeline.value?.chapters ?? [];
  const current = chapterAt(chapters, replay.wanted.value);

  return (
    <nav class="replay-chapters" aria-label="Turns" data-scrolls>
      {chapters.map((chapter) => (
        <button key={chapter.update} aria-current={chapter === current} onClick={() => replay.goTo(chapter.update)}>
          {chapter.title}
        </button>
      ))}
    </nav>
  );
}
