import type { SystemKit } from "../../../generated/wire/library_pb";
import type { TableLayout } from "../layout";
import { areMen, baseOf } from "../panels/recruiting";
import { Inspector } from "./inspector";
import { Ground, openBuildings, Pieces, tags } from "./layers";
import { MeasuringButtons } from "./measuring";
import { Palette } from "./palette";
import { companions, duplicate, remove, reshape, shapesOf, whyNoMore } from "./parts";

export function freeTable(kit: SystemKit): TableLayout {
  return {
    tabLabel: "Table",
    Palette,
    Inspector,
    Ground,
    Marks: Pieces,
    Buttons: MeasuringButtons,
    tags,
    openBuildings,
    shapes: (draft) => shapesOf(draft, baseOf(draft, kit)),
    companions,
    reshape,
    remove,
    duplicate: (draft, subject, points) => duplicate(draft, subject, points, areMen(kit)),
    whyNoCopy: whyNoMore,
  };
}
