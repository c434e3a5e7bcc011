import "./board.css";

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import type { Table } from "../../../generated/wire/table_pb";
import { MarchArrows } from "../campaign/march-arrows";
import { RegionGround, RegionWords } from "../campaign/region-layer";
import { HouseRulesChip } from "../dialogs/house-rules";
import { Gestures, type Pointer } from "../input/gestures";
import { TablePointer } from "../input/table-pointer";
import { PaceControl } from "../motion/pace-control";
import { areaIn } from "../orders/answers";
import { CornerBox, LastChart } from "../parts/box-panels";
import type { Session } from "../session";
import { narrowScreen } from "../state/media";
import { SignalLayer } from "../talk/signal-layer";
import { EditLayer } from "../umpire/edit-layer";
import { AreaLayer } from "./area-layer";
import { BoardTools } from "./board-tools";
import { EffectsLayer } from "./effects-layer";
import type { Spot } from "./geometry";
import { GroundLayer } from "./ground-layer";
import { LabelLayer } from "./label-layer";
import { LastSeenLayer } from "./last-seen";
import { PreviewMarks } from "./marks";
import { PieceLayer } from "./piece-layer";
import { Popovers } from "./popovers";
import { SceneryLayer } from "./scenery-layer";

const WHEEL_PX_TO_DOUBLE = 400;
const PINCH_PX_TO_DOUBLE = 90;
const WHEEL_LINE_PX = 33;

function pointerOf(event: PointerEvent): Pointer {
  return event.pointerType === "mouse" ? "mouse" : "touch";
}

function spotOf(event: MouseEvent): Spot {
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

// A touchpad's pinch comes as a wheel with Ctrl, in much smaller steps.
function zoomFactorOf(event: WheelEvent): number {
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
  return 2 ** (-pixels / (event.ctrlKey ? PINCH_PX_TO_DOUBLE : WHEEL_PX_TO_DOUBLE));
}

function cursorFor(session: Session): string {
  const overLitArea = session.litAreas.value.some(({ answer }) => areaIn(answer) === session.pointedArea.value);
  if (session.pointedAt.value || overLitArea) return "pointer";
  return session.tools.marksGround.value || session.hover.draft.value?.preview ? "crosshair" : "default";
}

interface BoardProps {
  session: Session;
  table: Table;
  /** Only to be looked at. */
  bare?: boolean;
}

/** The table: scenery below, and over it everything that changes, drawn in screen pixels. */
export function Board({ session, table, bare = false }: BoardProps): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const pointer = useMemo(() => new TablePointer(session), [session]);
  const gestures = useMemo(() => new Gestures(pointer), [pointer]);
  const campaign = session.isCampaign.value;

  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return undefined;

    const measure = (): void =>
      session.camera.resize(
        { width: table.width, height: table.depth },
        { width: element.clientWidth, height: element.clientHeight },
      );
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [session, table]);

  return (
    <section class="board" aria-label="The table" data-trial={session.trial.piece.value > 0} data-campaign={campaign}>
      <div
        ref={surface}
        inert={bare}
        class="board-surface"
        role="application"
        aria-label="The table. Arrow keys move the selected piece, T picks a target, Enter confirms, and ? lists the keys."
        tabIndex={0}
        style={{ cursor: cursorFor(session) }}
        onPointerDown={(event) => {
          // A click that hurries the dice along must not also move the next piece.
          if (event.button !== 0 || session.playback.rolling.value) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          gestures.press(event.pointerId, spotOf(event), pointerOf(event));
        }}
        onPointerMove={(event) => gestures.move(event.pointerId, spotOf(event), pointerOf(event))}
        onPointerUp={(event) => gestures.lift(event.pointerId, spotOf(event), event.timeStamp)}
        onPointerCancel={() => gestures.cancel()}
        onPointerLeave={() => pointer.hover(undefined)}
        // Otherwise the tap's click would land on whatever it has just opened under the finger.
        onTouchEnd={(event) => event.cancelable && event.preventDefault()}
        onContextMenu={(event) => {
          event.preventDefault();
          pointer.longPress(spotOf(event));
        }}
        onWheel={(event) => {
          event.preventDefault();
          pointer.zoom(spotOf(event), zoomFactorOf(event));
        }}
      >
        <SceneryLayer session={session} table={table} />
        <svg class="board-overlay">
          {campaign && <RegionGround session={session} table={table} />}
          <GroundLayer session={session} table={table} />
          <AreaLayer session={session} table={table} />
          <MarchArrows session={session} />
          <PreviewMarks session={session} />
          <LastSeenLayer session={session} />
          <PieceLayer session={session} />
          {campaign && <RegionWords session={session} />}
          <EditLayer session={session} />
          <EffectsLayer session={session} />
          <SignalLayer session={session} />
        </svg>
        <LabelLayer session={session} table={table} />
      </div>
      {!bare && (
        <>
          <BoardTools session={session} />
          <HouseRulesChip session={session} />
          <PaceControl session={session} />
        </>
      )}
      {!narrowScreen.value && <CornerBox session={session} />}
      <LastChart session={session} />
      <Popovers session={session} />
    </section>
  );
}
