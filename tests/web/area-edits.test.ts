import { create } from "@bufbuild/protobuf";
import { describe, expect, test } from "vitest";

import { type Draft, DraftSchema } from "../../client/web/generated/wire/draft_pb";
import { SystemKitSchema } from "../../client/web/generated/wire/library_pb";
import type { Area } from "../../client/web/generated/wire/table_pb";
import { cardsInRules } from "../../client/web/src/editor/areas/cards";
import {
  addArea,
  areasOf,
  joinAreas,
  removeArea,
  reshapeArea,
  splitAreas,
} from "../../client/web/src/editor/areas/edits";
import { addForce } from "../../client/web/src/editor/areas/forces";
import { bordersOf, cornersOf, SEA, setLink } from "../../client/web/src/editor/areas/links";
import { crossesItself, shoreOf, sizeOf } from "../../client/web/src/editor/areas/outlines";
import { chooseRole, setBase } from "../../client/web/src/editor/areas/roles";
import { dragged } from "../../client/web/src/editor/canvas/figures";
import { contains, depthIn, distance, type Spot } from "../../client/web/src/scenery/geometry";
import { Scatter } from "../../client/web/src/scenery/scatter";

const KIT = create(SystemKitSchema, { kinds: [{ name: "heavy-tanks" }, { name: "medium-tanks" }] });

/** In inches: "0,0 10,0 10,10". */
function spots(text: string): Spot[] {
  return text.split(" ").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map((inches) => 100 * Number(inches));
    return { x, y };
  });
}

function square(x: number, y: number): Spot[] {
  return spots(`${x},${y} ${x + 10},${y} ${x + 10},${y + 10} ${x},${y + 10}`);
}

function mapOf(outlines: Spot[][], system = "island"): Draft {
  const draft = create(DraftSchema, { system, table: { width: 7200, depth: 4800 }, sides: [{}, {}] });
  for (const [index, outline] of outlines.entries()) {
    const table = system === "campaign" ? { name: `table-${index + 1}`, systemTitle: "Armour" } : undefined;
    expect(addArea(draft, outline, table)).toBeUndefined();
  }
  return draft;
}

const row = (system?: string): Draft => mapOf([square(0, 0), square(10, 0), square(20, 0)], system);
const block = (): Draft => mapOf([square(0, 0), square(10, 0), square(0, 10), square(10, 10)]);

function area(draft: Draft, id: number): Area {
  const found = areasOf(draft)[id - 1];
  if (!found) throw new Error(`There is no area ${id}.`);
  return found;
}

const links = (draft: Draft): number[][] => areasOf(draft).map(({ neighbours }) => neighbours);
const sizes = (draft: Draft): number[] => areasOf(draft).map((each) => sizeOf(cornersOf(each)) / 10_000);
const forces = (draft: Draft): number[][] => draft.sides.map(({ pieces }) => pieces.map((force) => force.area));

function shoreLength(draft: Draft): number {
  return shoreOf(areasOf(draft).map(cornersOf)).reduce((sum, side) => sum + distance(...side), 0) / 100;
}

/** As the canvas does it: the area's corners, with one of them replaced by none, one or two. */
function replaceCorner(draft: Draft, id: number, corner: string, by: string): void {
  const [old = { x: 0, y: 0 }] = spots(corner);
  const points = cornersOf(area(draft, id)).flatMap((at) => (distance(at, old) > 0 ? [at] : by ? spots(by) : []));
  reshapeArea(draft, id - 1, points);
}

describe("drawing an area", () => {
  test("links it where it shares a border, and not where it touches at a corner", () => {
    expect(links(block())).toEqual([
      [2, 3],
      [1, 4],
      [1, 4],
      [2, 3],
    ]);
  });

  test("takes only the sea, and gives its neighbour the corners where they meet", () => {
    const draft = mapOf([square(0, 0), square(6, 4).reverse()]);
    expect([sizes(draft), links(draft), shoreLength(draft)]).toEqual([[100, 76], [[2], [1]], 60]);
  });

  test("follows the shore between two corners on it", () => {
    const draft = mapOf([spots("0,0 10,0 8,5 10,10 0,10"), square(10, 0)]);
    expect([sizes(draft), shoreLength(draft)]).toEqual([[90, 110], 60]);
  });

  test.each([
    ["on the land", "12,2 18,2 18,8", /use Split/],
    ["round the land", "-5,-5 40,-5 40,20 -5,20", /two parts/],
    ["as a bow tie", "0,20 10,30 10,20 0,30", /crosses itself/],
  ])("%s is refused, and changes nothing", (_, outline, reason) => {
    const draft = row();
    expect(addArea(draft, spots(outline))).toMatch(reason);
    expect(draft).toEqual(row());
  });

  test("an area that is shut in is no longer on the coast, and is again when the sea comes back", () => {
    const draft = mapOf([square(10, 10), square(10, 0), square(0, 10), square(20, 10)]);
    chooseRole(area(draft, 1), "beach", true);
    expect(areasOf(draft).map(({ roles }) => roles.join())).toEqual(["beach", "coast", "coast", "coast"]);

    addArea(draft, square(10, 20));
    expect(area(draft, 1).roles).toEqual([]);
    removeArea(draft, 1);
    expect(area(draft, 1).roles).toEqual(["coast"]);
  });

  test("stops at a campaign's 40 regions", () => {
    const draft = mapOf(
      Array.from({ length: 40 }, (_, index) => square(10 * index, 0)),
      "campaign",
    );
    expect(addArea(draft, square(0, 10))).toBe("A map can have 40 regions at most.");
    expect(splitAreas(draft, spots("5,-1 5,11"))).toBe("A map can have 40 regions at most.");
    expect(new Set(areasOf(draft).map(({ name }) => name)).size).toBe(40);
  });
});

describe("splitting", () => {
  test("cuts every area that the line passes right across, and leaves no gap", () => {
    const draft = row();
    area(draft, 1).roles = ["beach", "hq", "woods"];
    splitAreas(draft, spots("-1,6 24,6"));

    expect([sizes(draft), shoreLength(draft)]).toEqual([[60, 60, 100, 40, 40], 80]);
    expect(links(draft)).toEqual([
      [2, 4],
      [1, 3, 5],
      [2, 5],
      [1, 5],
      [2, 3, 4],
    ]);
    expect(area(draft, 4).roles).toEqual(["beach", "woods"]);
  });

  test("carries a short line on to the borders, and follows a bent one", () => {
    const draft = row("campaign");
    splitAreas(draft, spots("13,4 13,6"));
    splitAreas(draft, spots("24,-1 24,4 31,4"));

    expect(sizes(draft)).toEqual([100, 70, 76, 30, 24]);
    expect(draft.regionTables).toEqual(["table-1", "table-2", "table-3", "table-2", "table-3"]);
    expect(area(draft, 1).neighbours).toEqual([4]);
  });

  test("keeps a border closed that was unlinked by hand", () => {
    const draft = row();
    setLink(area(draft, 1), area(draft, 2), false);
    splitAreas(draft, spots("-1,6 10,6"));
    expect(links(draft)).toEqual([[4], [3], [2], [1]]);
  });

  test("says so when the line is at sea or along a border", () => {
    for (const line of ["0,20 30,20", "10,-1 10,11"]) expect(splitAreas(row(), spots(line))).toMatch(/right across/);
  });
});

describe("reshaping", () => {
  test("moves a shared corner in all its areas", () => {
    const draft = block();
    replaceCorner(draft, 1, "10,10", "12,12");
    expect([sizes(draft), links(draft), shoreLength(draft)]).toEqual([[120, 100, 100, 80], links(block()), 80]);
  });

  test("adds a corner to both sides of a border, and takes it from both", () => {
    const draft = row();
    replaceCorner(draft, 1, "10,0", "10,0 12,5");
    expect([sizes(draft), shoreLength(draft)]).toEqual([[110, 90, 100], 80]);

    replaceCorner(draft, 2, "12,5", "");
    expect(draft).toEqual(row());
  });

  test("leaves no gap when the corner at which several meet is taken away", () => {
    const draft = block();
    replaceCorner(draft, 1, "10,10", "");
    expect([sizes(draft).reduce((sum, size) => sum + size), shoreLength(draft)]).toEqual([400, 80]);
  });

  test("will not fold a neighbour over itself", () => {
    const draft = row();
    replaceCorner(draft, 1, "10,0", "25,5");
    expect(draft).toEqual(row());
  });

  test("takes the pieces' place along with an island, and links it where it lands", () => {
    const draft = mapOf([square(0, 0), square(30, 30)]);
    const moved = cornersOf(area(draft, 2)).map(({ x, y }) => ({ x: x - 2000, y: y - 2600 }));
    reshapeArea(draft, 1, moved);

    expect(area(draft, 2).centre).toMatchObject({ x: 1500, y: 900 });
    expect(links(draft)).toEqual([[2], [1]]);
  });

  test("leaves alone what was linked or unlinked by hand", () => {
    const draft = row();
    setLink(area(draft, 1), area(draft, 2), false);
    setLink(area(draft, 3), area(draft, 1), true);
    replaceCorner(draft, 1, "10,0", "11,0");
    expect(links(draft)).toEqual([[3], [3], [1, 2]]);
  });
});

describe("a campaign's regions", () => {
  function mustered(): Draft {
    const draft = row("campaign");
    setBase(areasOf(draft), 0, area(draft, 1));
    setBase(areasOf(draft), 1, area(draft, 3));
    for (const side of [0, 0, 0, 1]) addForce(draft, KIT, side);
    return draft;
  }

  test("fill with forces from the base outwards", () => {
    expect(forces(mustered())).toEqual([[1, 1, 2], [3]]);
  });

  test("are renumbered when one is deleted, and its forces go to their base", () => {
    const draft = mustered();
    setLink(area(draft, 1), area(draft, 3), true);
    removeArea(draft, 1);

    expect(areasOf(draft).map(({ id }) => id)).toEqual([1, 2]);
    expect([links(draft), forces(draft)]).toEqual([
      [[2], [1]],
      [[1, 1, 1], [2]],
    ]);
    expect(draft.regionTables).toEqual(["table-1", "table-3"]);

    removeArea(draft, 0);
    expect([links(draft), forces(draft)]).toEqual([[[]], [[0, 0, 0], [1]]]);
  });

  test("are joined with their forces, links and base", () => {
    const draft = mustered();
    expect(joinAreas(draft, 0, 2)).toMatch(/share one border/);
    joinAreas(draft, 1, 0);

    expect([sizes(draft), links(draft), forces(draft)]).toEqual([
      [200, 100],
      [[2], [1]],
      [[1, 1, 1], [2]],
    ]);
    expect([area(draft, 1).baseOf, draft.regionTables]).toEqual([0, ["table-2", "table-3"]]);
  });
});

test("whatever is drawn, split, joined and deleted, areas do not overlap and links follow the borders", () => {
  for (let seed = 1; seed <= 6; seed++) {
    const scatter = new Scatter(seed * 7919);
    const draft = mapOf([]);
    const anywhere = (): Spot => ({
      x: 100 * Math.round(scatter.between(0, 40)),
      y: 100 * Math.round(scatter.between(0, 30)),
    });
    const anyIndex = (): number => Math.floor(scatter.between(0, areasOf(draft).length));

    for (let step = 0; step < 24; step++) {
      const [edit, from, to] = [scatter.between(0, 10), anywhere(), anywhere()];
      if (edit < 5) addArea(draft, dragged(edit < 4 ? "blob" : "box", from, to));
      else if (edit < 8) splitAreas(draft, dragged("line", from, to));
      else if (edit < 9) joinAreas(draft, anyIndex(), anyIndex());
      else removeArea(draft, anyIndex());
    }

    const areas = areasOf(draft);
    expect(areas.length).toBeGreaterThan(2);
    for (const [each, borders] of bordersOf(areas)) {
      const [outline, where] = [cornersOf(each), `seed ${seed}, ${each.name}`];
      const bordering = [...borders].flatMap((other) => (other === SEA ? [] : other.id));
      const deepest = Math.max(...areas.flatMap(cornersOf).map((corner) => depthIn(outline, corner)));

      expect(new Set(each.neighbours), where).toEqual(new Set(bordering));
      expect(each.roles.includes("coast"), where).toBe(borders.has(SEA));
      expect([crossesItself(outline), contains(outline, each.centre ?? { x: -1, y: -1 })], where).toEqual([
        false,
        true,
      ]);
      expect(deepest, where).toBeLessThan(15);
    }
  }
}, 60_000);

test("the usual cards are read from the house rules, with the scenario's changes", () => {
  const rules = { "card.hand": "7", "card.assault.move": "4", "card.assault.own-fire": "2", "card.push.rally": "2" };
  const book = Object.entries(rules).map(([name, value]) => ({ name, value }));

  expect(cardsInRules([...book, { name: "card.assault.move", value: "5" }])).toMatchObject([
    { name: "Assault", move: 5, ownFire: 2 },
    { name: "Push", rally: 2 },
  ]);
});
