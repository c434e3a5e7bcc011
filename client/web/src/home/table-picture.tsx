import "./table-picture.css";

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Glance } from "../../generated/wire/club_pb";
import type { Table } from "../../generated/wire/table_pb";
import type { View } from "../../generated/wire/view_pb";
import type { Connection } from "../net/connection";
import { useAnswer } from "../net/hooks";
import { Headquarters } from "../scenery/areas/area-map";
import { Owners } from "../scenery/areas/region-map";
import { occupiedBuildings, Scenery } from "../scenery/scenery";
import { FigureShape } from "../ui/piece-art";

// Far larger than life, so that men can be made out in a small picture.
const FIGURES_ACROSS_TABLE = 17;

interface PictureProps {
  connection: Connection;
  subject: Glance["subject"];
  /** The picture is fetched again when this changes. */
  version?: number;
}

/** A game or a scenario at a glance. It fills its box, and is fetched only once it is scrolled to. */
export function TablePicture(props: PictureProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
      {
        rootMargin: "400px",
      },
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={frame} class="table-picture">
      {seen && <FetchedPicture {...props} />}
    </div>
  );
}

function FetchedPicture({ connection, subject, version }: PictureProps): JSX.Element | null {
  const picture = useAnswer(connection, { case: "glance", value: { subject } }, version).value;

  return useMemo(() => (picture?.table ? drawing(picture.table, picture.view) : null), [picture]);
}

function drawing(table: Table, view: View | undefined): JSX.Element {
  const pieces = view?.pieces ?? [];

  return (
    <svg viewBox={`0 0 ${table.width} ${table.depth}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Scenery table={table} openBuildings={occupiedBuildings(table, pieces)} />
      <Owners table={table} states={view?.areas ?? []} />
      <Headquarters table={table} states={view?.areas ?? []} />
      {pieces.map(
        ({ id, at, roles, figure, side, facing }) =>
          at &&
          !roles.includes("gone") && (
            <g key={id} transform={`translate(${at.x} ${at.y})`}>
              <FigureShape figure={figure} side={side} facing={facing} size={table.width / FIGURES_ACROSS_TABLE} />
            </g>
          ),
      )}
    </svg>
  );
}
