// The order panel when there is no order to give.
import type { JSX } from "preact";

import { Problem } from "../../ui/note";
import { distance, inInches } from "../board/geometry";
import type { Session } from "../session";
import { narrowScreen, roomySheet } from "../state/media";
import type { Tool } from "../state/tools";
import { Head, pointingWord } from "./parts";

const LATEST_EVENTS = 4;

function RulerReading({ session }: { session: Session }): JSX.Element {
  const tape = session.tools.tape.value;
  const next = tape && !tape.fixed ? "the other end." : "where to measure from, or drag.";

  return (
    <>
      <p>
        {pointingWord()} {next}
      </p>
      <p class="row total">
        <b class="grow">Distance</b> <strong>{inInches(tape ? distance(tape.from, tape.to) : 0)}</strong>
      </p>
    </>
  );
}

function SightReading({ session }: { session: Session }): JSX.Element {
  const sight = session.tools.sight.value;

  return (
    <>
      <p>
        <b>{sight?.text}</b> {pointingWord()} any piece to see what it sees. {sight && "Dark ground is hidden from it."}
      </p>
      <ul class="plain-list">
        {sight?.seen.map(({ piece, text }) => (
          <li>
            <b>{session.game.piece(piece)?.name}</b> {text}
          </li>
        ))}
      </ul>
    </>
  );
}

export function ToolView({ session, tool }: { session: Session; tool: Tool }): JSX.Element {
  const name = tool === "ruler" ? "Ruler" : "Sight";

  return (
    <>
      <Head title={name} piece={session.game.piece(session.tools.looker.value)} />
      <div class="order-body" tabIndex={0} data-scrolls>
        <Problem text={session.builder.refusal.value} />
        {tool === "ruler" ? <RulerReading session={session} /> : <SightReading session={session} />}
      </div>
      <div class="row order-foot">
        <button class="go grow" onClick={() => session.toggleTool(tool)}>
          Back to the game
        </button>
      </div>
    </>
  );
}

/** For a screen on which the log is behind a tab. */
function LatestEvents({ session }: { session: Session }): JSX.Element {
  return (
    <ul class="plain-list">
      {session.toldEvents.value.slice(-LATEST_EVENTS).map((event) => (
        <li>{event.text}</li>
      ))}
    </ul>
  );
}

export function IdleView({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const result = session.over.value ? game.view.value?.result : undefined;
  const awaited = game.view.value?.waitingFor.map((side) => game.sideName(side)).join(" and ");

  return result ? (
    <>
      <Head title={result.headline} subtitle={result.reason} />
      <div class="row order-foot">
        <button class="go grow" onClick={() => (session.dialog.value = "result")}>
          See the result
        </button>
      </div>
    </>
  ) : (
    <>
      <Head title={awaited ? `${awaited} to play` : "The dice are rolling"} />
      <div class="order-body">
        <Problem text={session.builder.refusal.value} />
        {narrowScreen.value && !roomySheet.value && <LatestEvents session={session} />}
        <p class="quiet">
          Meanwhile, {pointingWord().toLowerCase()} any piece for its data sheet, or try the{" "}
          {session.areas.value.length === 0 && "ruler and the"} sight tool.
        </p>
      </div>
    </>
  );
}
