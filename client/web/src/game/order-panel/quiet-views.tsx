// The order panel when there is no order to give.
import type { JSX } from "preact";

import { NoticesOffer } from "../../notices/notices-offer";
import { Problem } from "../../ui/note";
import { distance, inInches } from "../board/geometry";
import { BackToCampaign } from "../campaign/game-links";
import { holdupOf } from "../company/proceedings";
import { awaitedNames, awaitedSeats, commands, isOpen } from "../company/seating";
import { wantsPlayers } from "../panels/notices";
import { isInviting } from "../panels/talk";
import type { Session } from "../session";
import { narrowScreen, roomySheet } from "../state/media";
import type { Tool } from "../state/tools";
import { PointingHelp } from "../talk/pointing-help";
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

const TOOLS = {
  ruler: { name: "Ruler", Contents: RulerReading },
  sight: { name: "Sight", Contents: SightReading },
  point: { name: "Point", Contents: PointingHelp },
};

export function ToolView({ session, tool }: { session: Session; tool: Exclude<Tool, "edit"> }): JSX.Element {
  const { name, Contents } = TOOLS[tool];

  return (
    <>
      <Head title={name} piece={session.game.piece(session.tools.looker.value)} />
      <div class="order-body" tabIndex={0} data-scrolls>
        <Problem text={session.builder.refusal.value} />
        <Contents session={session} />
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

function waitingWords({ game }: Session): { title: string; subtitle?: string } {
  const holdup = holdupOf(game);
  const sides = game.view.value?.waitingFor.map((side) => game.sideName(side)).join(" and ");

  if (holdup) return { title: holdup.state, subtitle: holdup.text };
  if (game.heldBack.value) return { title: "Waiting for the computer" };
  return sides
    ? { title: `Waiting for ${awaitedNames(game)}`, subtitle: `${sides} to play` }
    : { title: "The dice are rolling" };
}

function Pastimes({ session }: { session: Session }): JSX.Element {
  const own = session.standing.value.find((piece) => commands(session.game, piece));
  const point = pointingWord().toLowerCase();

  if (session.isCampaign.value) {
    return <p class="quiet">You can close this page and come back later. Nothing is lost.</p>;
  }
  return own && !session.game.view.value?.settingUp ? (
    <p class="quiet">
      Meanwhile, {point} one of your own pieces to try out its moves and odds, or another for its data sheet.
    </p>
  ) : (
    <p class="quiet">
      Meanwhile, {point} any piece for its data sheet, or try the {session.areas.value.length === 0 && "ruler and the"}{" "}
      sight tool.
    </p>
  );
}

/** An empty seat holds up the game, and nothing else on the screen offers to fill it. */
function shouldInvite(session: Session): boolean {
  const offeredElsewhere = narrowScreen.value || isInviting(session);
  return !offeredElsewhere && wantsPlayers(session) && awaitedSeats(session.game).some(isOpen);
}

export function IdleView({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const result = session.over.value ? game.view.value?.result : undefined;

  return result ? (
    <>
      <Head title={result.headline} subtitle={result.reason} />
      <div class="row order-foot">
        <button
          class={game.snapshot.value?.campaign ? "grow" : "go grow"}
          onClick={() => (session.dialog.value = "result")}
        >
          See the result
        </button>
        <BackToCampaign session={session} main />
      </div>
    </>
  ) : (
    <>
      <Head {...waitingWords(session)} />
      <div class="order-body">
        <Problem text={session.builder.refusal.value} />
        {narrowScreen.value && !roomySheet.value && <LatestEvents session={session} />}
        <NoticesOffer session={session} />
        {shouldInvite(session) ? (
          <button class="go" onClick={() => (session.dialog.value = "invitations")}>
            Invite a player
          </button>
        ) : (
          <Pastimes session={session} />
        )}
      </div>
    </>
  );
}
