// What the pointer can do on a map.
import { create } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";

import { type Draft, SubjectKind } from "../../../generated/wire/draft_pb";
import { type Area, FeatureSchema, TerrainKind } from "../../../generated/wire/table_pb";
import type { Spot } from "../../game/board/geometry";
import { contains, distanceToSegments, segmentsOf } from "../../scenery/geometry";
import type { Tool } from "../layout";
import type { Editor } from "../state/editor";
import { subject } from "../state/subjects";
import {
  addArea,
  areasOf,
  areaUnder,
  isCampaign,
  joinAreas,
  nounOf,
  type Refusal,
  setCentre,
  splitAreas,
} from "./edits";
import { addForce, MOST_FORCES } from "./forces";
import { AllLinks, Pending } from "./layers";
import { areLinked, cornersOf, setLink } from "./links";
import { chooseRole, setBase } from "./roles";

const ROAD_WIDTH = 55;
const RUBBER_PX = 18;

/** A refusal is said, and anything said before is withdrawn. */
function attempt(editor: Editor, edit: (draft: Draft) => Refusal): void {
  editor.change((draft) => (editor.notice.value = edit(draft)));
}

function oneOf(editor: Editor): string {
  return isCampaign(editor.draft.value) ? "a region" : "an area";
}

export function drawTool(editor: Editor): Tool {
  function done(points: Spot[]): void {
    // Regions take the tables in turn, so that a new campaign has some variety.
    const tables = isCampaign(editor.draft.value) ? editor.kit.regionTables : [];
    attempt(editor, (draft) => addArea(draft, points, tables[areasOf(draft).length % tables.length]));
  }

  return {
    id: "draw",
    hint: `Drag out ${oneOf(editor)}, or tap its corners. Overlap the land, and it will fit.`,
    sketch: { drag: "blob", done },
  };
}

export function splitTool(editor: Editor): Tool {
  return {
    id: "split",
    hint: "Drag a line across the land to split it.",
    sketch: { drag: "line", done: (line) => attempt(editor, (draft) => splitAreas(draft, line)) },
  };
}

/** Two areas are picked by two taps, or by a drag from one to the other. */
function pairTool(
  editor: Editor,
  id: string,
  hint: string,
  use: (draft: Draft, one: Area, other: Area) => Refusal,
): Tool {
  const first = signal<Spot | undefined>(undefined);
  const pointer = signal<Spot | undefined>(undefined);

  function pick(from: Spot, to: Spot | undefined): void {
    first.value = pointer.value = undefined;
    attempt(editor, (draft) => {
      const [one, other] = [areaUnder(draft, from), to && areaUnder(draft, to)];
      return one && other && one !== other ? use(draft, one, other) : undefined;
    });
  }

  function begin(at: Spot): boolean {
    const area = areaUnder(editor.draft.value, at);
    first.value = area && at;
    if (area) editor.say(`${area.name}, and which other?`);
    return area !== undefined;
  }

  return {
    id,
    hint,
    tap: (at) => (first.value ? pick(first.value, at) : void begin(at)),
    drag: (from) => (begin(from) ? { move: (to) => (pointer.value = to), end: (to) => pick(from, to) } : undefined),
    Marks: () => (
      <>
        {id === "link" && <AllLinks editor={editor} />}
        <Pending editor={editor} from={first.value} to={pointer.value} />
      </>
    ),
  };
}

export function joinTool(editor: Editor): Tool {
  return pairTool(editor, "join", `Tap two ${nounOf(editor.draft.value)}s to make them one.`, (draft, one, other) =>
    joinAreas(draft, areasOf(draft).indexOf(one), areasOf(draft).indexOf(other)),
  );
}

export function linkTool(editor: Editor): Tool {
  const hint = `Pieces move along these lines. Tap two ${nounOf(editor.draft.value)}s to link or unlink them.`;

  return pairTool(editor, "link", hint, (_, one, other) => {
    setLink(one, other, !areLinked(one, other));
    return `${one.name} and ${other.name} are ${areLinked(one, other) ? "now" : "no longer"} linked.`;
  });
}

function stampTool(editor: Editor, id: string, hint: string, stamp: (draft: Draft, area: Area) => Refusal): Tool {
  const tap = (at: Spot): void =>
    attempt(editor, (draft) => {
      const area = areaUnder(draft, at);
      return area ? stamp(draft, area) : `That is the sea. Tap ${oneOf(editor)}.`;
    });
  return { id, hint, tap };
}

export function roleTool(editor: Editor, role: string): Tool {
  const purpose = { beach: "The invader lands on beaches.", hq: "The invader wins by taking HQs." }[role];
  const hint = `${purpose ?? "This is only paint."} Tap ${oneOf(editor)} to add it, and again to take it off.`;

  return stampTool(editor, role, hint, (_, area) => void chooseRole(area, role, !area.roles.includes(role)));
}

export function baseTool(editor: Editor, side: number, sideName: string): Tool {
  return stampTool(editor, `base ${side}`, `Tap the region that is ${sideName}’s base.`, (draft, area) => {
    setBase(areasOf(draft), side, area);
    return undefined;
  });
}

export function forceTool(editor: Editor, side: number, sideName: string): Tool {
  return stampTool(editor, `force ${side}`, `Tap a region to start a force of ${sideName} there.`, (draft, area) => {
    if ((draft.sides[side]?.pieces.length ?? 0) >= MOST_FORCES) return `A side can have ${MOST_FORCES} forces at most.`;
    addForce(draft, editor.system.value, side, area);
    return undefined;
  });
}

export function centreTool(editor: Editor, index: number): Tool {
  function tap(at: Spot): void {
    const area = areasOf(editor.draft.value)[index];
    if (area && !contains(cornersOf(area), at)) return editor.say(`That is outside ${area.name}. Tap inside it.`);

    editor.change((draft) => areasOf(draft).forEach((each, place) => place === index && setCentre(each, at)));
    editor.tool.value = editor.notice.value = undefined;
    editor.select(subject(SubjectKind.AREA, index));
  }

  return { id: "centre", hint: "Tap where the pieces are to stand.", tap };
}

export function roadTool(editor: Editor): Tool {
  const done = (points: Spot[]): void =>
    editor.changeTable(({ features }) =>
      features.push(
        create(FeatureSchema, {
          kind: TerrainKind.ROAD,
          width: ROAD_WIDTH,
          points: points.map(({ x, y }) => ({ x, y })),
        }),
      ),
    );
  return { id: "road", hint: "A road is only paint. Drag one, or tap along its way.", sketch: { drag: "line", done } };
}

export function rubberTool(editor: Editor): Tool {
  const tap = (at: Spot): void =>
    attempt(editor, ({ table }) => {
      const gaps = table?.features.map(({ points }) => distanceToSegments(at, segmentsOf(points))) ?? [];
      const nearest = Math.min(...gaps);
      if (nearest > RUBBER_PX / editor.camera.framing.value.scale) return "There is no road there.";

      table?.features.splice(gaps.indexOf(nearest), 1);
      return undefined;
    });
  return { id: "rubber", hint: "Tap a road or river to rub it out.", tap };
}
