import "./board.css";

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Table } from "../../../generated/wire/table_pb";
import { occupiedBuildings } from "../../scenery/scenery";
import { MarchArrows } from "../campaign/march-arrows";
import { RegionGround, RegionWords } from "../campaign/region-layer";
import { HouseRulesChip } from "../dialogs/house-rules";
import { TablePointer } from "../input/table-pointer";
import { PaceControl } from "../motion/pace-control";
import { areaIn } from "../orders/answers";
import { CornerBox } from "../parts/box-panels";
import { LastChart } from "../parts/last-chart";
import type { Session } from "../session";
import { narrowScreen } from "../state/media";
import { SignalLayer } from "../talk/signal-layer";
import { EditLayer } from "../umpire/edit-layer";
import { AreaLayer } from "./area-layer";
import { BoardTools } from "./board-tools";
import { EffectsLayer } from "./effects-layer";
import { GroundLayer } from "./ground-layer";
import { LabelLayer } from "./label-layer";
import { LastSeenLayer } from "./last-seen";
import { PreviewMarks } from "./marks";
import { PieceLayer } from "./piece-layer";
import { Popovers } from "./popovers";
import { SceneryLayer } from "./scenery-layer";
import { SidePointers } from "./side-pointers";
import { useSurface } from "./use-surface";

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
  const pointer = useMemo(() => new TablePointer(session), [session]);
  // A click that hurries the dice along must not also move the next piece.
  const surface = useSurface(session.camera, table, pointer, () => session.playback.rolling.value);
  const campaign = session.isCampaign.value;

  return (
    <section class="board" aria-label="The table" data-trial={session.trial.piece.value > 0} data-campaign={campaign}>
      <div
        {...surface}
        inert={bare}
        class="board-surface"
        role="application"
        aria-label="The table. Arrow keys move the selected piece, T picks a target, Enter confirms, and ? lists the keys."
        tabIndex={0}
        style={{ cursor: cursorFor(session) }}
      >
        <SceneryLayer
          camera={session.camera}
          table={table}
          openBuildings={occupiedBuildings(table, session.game.pieces.value)}
        />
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
          {table.areas.length === 0 && <SidePointers session={session} />}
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
