import { BlankKind } from "../../../generated/wire/order_pb";
import { INCH, type Spot } from "../board/geometry";
import { commands } from "../company/seating";
import {
  areaIn,
  cardIn,
  facingAnswer,
  legalOptions,
  nearestAllowed,
  numberAnswer,
  numberIn,
  pieceIn,
  pointIn,
} from "../orders/answers";
import { answerAt, answerFor, blankFor, blankIndexFor, type Draft, openBlank } from "../orders/draft";
import { turned } from "../orders/facing";
import type { Session } from "../session";
import { neighbour } from "../state/pieces";
import { letterKeys } from "../state/stored";
import { pointByKey } from "../talk/pointing";
import { pickArea, pickCard, pickGround, pickPiece, suggestedPoints } from "./commands";

export const ZOOM_STEP = 1.4;

const ARROWS: Readonly<Record<string, Spot>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_STEP_PX = 60;

type Command = (session: Session) => void;

/** Keys that speech input or a screen reader may type unasked, so the player can turn them off. */
const LETTERS: Readonly<Record<string, Command>> = {
  "]": (session) => stepThroughPieces(session, 1),
  "[": (session) => stepThroughPieces(session, -1),
  t: (session) => stepThroughTargets(session, 1),
  T: (session) => stepThroughTargets(session, -1),
  "+": (session) => stepNumberOrZoom(session, 1),
  "=": (session) => stepNumberOrZoom(session, 1),
  "-": (session) => stepNumberOrZoom(session, -1),
  r: (session) => session.areas.value.length === 0 && session.toggleTool("ruler"),
  s: (session) => session.toggleTool("sight"),
  p: (session) => session.signals.audiences.value.length > 0 && session.toggleTool("point"),
  f: (session) => session.camera.showWholeTable(),
  "?": (session) => (session.dialog.value = "keys"),
};

export function handleKey(session: Session, event: KeyboardEvent): void {
  const command = commandFor(session, event);
  if (command) {
    event.preventDefault();
    command(session);
  }
}

function commandFor(session: Session, event: KeyboardEvent): Command | undefined {
  const focused = event.target instanceof Element ? event.target : document.body;
  const arrow = ARROWS[event.key];

  if (session.dialog.value || focused.matches("input, textarea, select")) {
    return undefined;
  }
  // AltGr, which types brackets on many keyboards, is reported as Ctrl with Alt.
  if (event.metaKey || event.ctrlKey !== event.altKey) {
    return event.key === "z" && !event.altKey && !event.repeat ? () => session.undo() : undefined;
  }
  if (event.key === "Escape") {
    return () => session.backOut();
  }
  if (event.key === "Enter") {
    return focused.matches("button, a, summary") || event.repeat ? undefined : () => confirm(session, event.shiftKey);
  }
  if (arrow) {
    return focused.closest("[data-scrolls]")
      ? undefined
      : () => nudge(session, arrow, event.shiftKey ? INCH / 4 : INCH);
  }
  return letterKeys.current.value ? letterCommand(event.key) : undefined;
}

function letterCommand(key: string): Command | undefined {
  const command = /^[1-9]$/.test(key)
    ? (session: Session) => pickNumbered(session, Number(key))
    : (LETTERS[key] ?? LETTERS[key.toLowerCase()]);
  return (
    command &&
    ((session) => {
      focusTable();
      command(session);
    })
  );
}

/** So that Enter confirms the order, and does not press whichever button had the focus. */
export function focusTable(): void {
  document.querySelector<HTMLElement>(".board-surface")?.focus({ preventScroll: true });
}

function pickNumbered(session: Session, place: number): void {
  const alternative = session.builder.draft.value?.preview?.alternatives[place - 1];
  if (alternative) {
    void session.builder.answerAll(alternative.answers);
  } else if (session.cardOrder.value) {
    pickCardByKey(session, session.cardOrder.value, place);
  } else {
    pickOption(session, place);
  }
}

function confirm(session: Session, shifted: boolean): void {
  const cursor = session.cursor.value;
  if (session.tools.inHand.value === "ruler" && cursor) {
    session.tools.pinTape(cursor);
  } else if (session.tools.inHand.value === "point") {
    pointByKey(session, shifted);
  } else if (!session.trial.piece.value) {
    void session.builder.confirm();
  }
}

function stepThroughPieces(session: Session, step: number): void {
  const { tools, selection } = session;
  const everyone = session.standing.value.map((piece) => piece.id);

  if (tools.inHand.value === "sight") {
    tools.looker.value = neighbour(everyone, tools.looker.value, step);
  } else if (session.trial.piece.value) {
    const own = session.standing.value.filter((piece) => commands(session.game, piece)).map((piece) => piece.id);
    void session.tryOut(neighbour(own, session.inspected.value || session.trial.piece.value, step));
  } else if (selection.able.value.length > 0) {
    session.select(neighbour(selection.able.value, selection.piece.value, step));
  } else {
    session.inspected.value = neighbour(everyone, session.inspected.value, step);
  }
}

function stepThroughTargets(session: Session, step: number): void {
  const order = session.pieceOrder.value ?? session.selection.fire.value;
  if (order) {
    const targets = legalOptions(blankFor(order, BlankKind.PIECE)).map((option) => pieceIn(option.answer) ?? 0);
    pickPiece(session, neighbour(targets, pieceIn(answerFor(order, BlankKind.PIECE)), step), "preview");
  } else {
    stepThroughPoints(session, step);
  }
}

function stepThroughPoints(session: Session, step: number): void {
  const points = suggestedPoints(session);
  const draft = session.builder.draft.value;
  const now = draft && pointIn(answerFor(draft, BlankKind.POINT));
  const place = points.findIndex(({ x, y }) => x === now?.x && y === now.y);
  const next = points[neighbour([...points.keys()], place, step)];
  if (next) {
    session.cursor.value = undefined;
    pickGround(session, next, "preview");
  }
}

function stepNumberOrZoom(session: Session, step: number): void {
  const draft = session.builder.draft.value;
  const index = draft && (blankIndexFor(draft, BlankKind.NUMBER) ?? blankIndexFor(draft, BlankKind.FACING));
  const blank = draft?.blanks[index ?? -1];
  if (!draft || !blank || index === undefined) {
    session.camera.zoomBy(ZOOM_STEP ** step, session.game.piece(session.selection.piece.value)?.at);
    return;
  }

  const now = numberIn(answerAt(draft, index)) ?? blank.least;
  const next =
    blank.kind === BlankKind.FACING
      ? facingAnswer(turned(now, step))
      : numberAnswer(nearestAllowed(blank, now + step * blank.step));
  void session.builder.answer(index, next, "preview");
}

/** Of the blank that is open or, in a whole order, of its first choice. */
function pickOption(session: Session, place: number): void {
  const draft = session.builder.draft.value;
  if (!draft) return;

  const index = openBlank(draft)
    ? draft.accepted.length
    : draft.blanks.findIndex(({ kind }) => kind === BlankKind.CHOICE);
  const answer = legalOptions(draft.blanks[index])[place - 1]?.answer;
  if (answer) {
    void session.builder.answer(index, answer, "preview");
  }
}

/** Cards with numbers go by those, and others by their places in the hand. */
function pickCardByKey(session: Session, order: Draft, key: number): void {
  const options = legalOptions(blankFor(order, BlankKind.CARD));
  const numbered = options.every(({ label }) => /^\d+$/.test(label));
  const card = cardIn((numbered ? options.find(({ label }) => Number(label) === key) : options[key - 1])?.answer);
  if (card) {
    pickCard(session, card);
  }
}

function stepThroughAreas(session: Session, order: Draft, step: number): void {
  const lit = session.litAreas.value.map(({ answer }) => areaIn(answer) ?? 0);
  pickArea(session, neighbour(lit, areaIn(answerFor(order, BlankKind.AREA)), step), "preview");
}

function nudge(session: Session, direction: Spot, length: number): void {
  const { tools, camera } = session;
  const order = session.groundOrder.value;
  const measuring = tools.inHand.value === "ruler";
  focusTable();

  if (session.desk.edits.subject.value && session.areas.value.length === 0) {
    session.desk.edits.nudge({ x: direction.x * length, y: direction.y * length });
    return;
  }
  if (!order && !tools.marksGround.value) {
    camera.panBy(-direction.x * PAN_STEP_PX, -direction.y * PAN_STEP_PX);
    return;
  }
  if (order && session.areas.value.length > 0) {
    stepThroughAreas(session, order, direction.x + direction.y);
    return;
  }

  const { width, height } = camera.screen.value;
  const from =
    session.cursor.value ??
    (order && pointIn(answerFor(order, BlankKind.POINT))) ??
    session.game.piece(session.selection.piece.value)?.at ??
    camera.toTable({ x: width / 2, y: height / 2 });
  const to = { x: from.x + direction.x * length, y: from.y + direction.y * length };
  session.cursor.value = to;

  if (measuring) {
    if (tools.tape.value?.fixed !== false) {
      tools.startTape(from);
    }
    tools.pullTape(to);
  } else if (tools.marksGround.value) {
    tools.pullTape(to);
  } else {
    pickGround(session, to, "preview");
  }
}
