import "./areas.css";

import type { JSX } from "preact";

import type { Table } from "../../../generated/wire/table_pb";
import { Headquarters } from "../../scenery/areas/area-map";
import type { AreaShape } from "../../scenery/areas/shapes";
import { outlinePath } from "../../scenery/paths";
import { areaIn } from "../orders/answers";
import type { Session } from "../session";

function looksOf(session: Session, { area }: AreaShape): string[] {
  const lit = session.litAreas.value.some((option) => areaIn(option.answer) === area.id);
  const chosen = session.builder.draft.value?.accepted.some((answer) => areaIn(answer) === area.id);
  const states = session.shownView.value?.areas.filter((state) => state.area === area.id) ?? [];

  return [
    states.some((state) => state.roles.includes("contested")) && "area-contested",
    lit && "area-lit",
    lit && (chosen || session.pointedArea.value === area.id) && "area-chosen",
  ].filter((look) => typeof look === "string");
}

/** What changes on a map of areas: those that are lit or fought over, and the flags. */
export function AreaLayer({ session, table }: { session: Session; table: Table }): JSX.Element {
  const { x, y, scale } = session.camera.framing.value;

  return (
    <g class="ground" transform={`translate(${x} ${y}) scale(${scale})`} aria-hidden="true">
      {session.areas.value.map((shape) => {
        const looks = looksOf(session, shape);
        const d = looks.length > 0 && outlinePath(shape.outline);
        return (
          d && (
            <g key={shape.area.id} class={looks.join(" ")} data-area={shape.area.name}>
              <path class="area-edge" d={d} />
              <path class="area-ground" d={d} />
            </g>
          )
        );
      })}
      <Headquarters table={table} states={session.shownView.value?.areas ?? []} />
    </g>
  );
}
