import { create } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { expect, onTestFinished, test, vi } from "vitest";

import { type Draft, DraftSchema, SubjectKind } from "../../client/web/generated/wire/draft_pb";
import { SystemKitSchema } from "../../client/web/generated/wire/library_pb";
import { TerrainKind } from "../../client/web/generated/wire/table_pb";
import { dragged } from "../../client/web/src/editor/canvas/figures";
import { shapesAt } from "../../client/web/src/editor/canvas/picking";
import { reshape, shapesOf } from "../../client/web/src/editor/free-table/parts";
import { cutTable } from "../../client/web/src/editor/free-table/resizing";
import { keepAsking } from "../../client/web/src/editor/state/following";
import { begun, changed, redone, undone } from "../../client/web/src/editor/state/history";
import { packed, unpacked } from "../../client/web/src/editor/state/packing";
import { revised } from "../../client/web/src/editor/state/revise";
import { subject } from "../../client/web/src/editor/state/subjects";
import type { Spot } from "../../client/web/src/game/board/geometry";

// It reads the browser's storage as it loads.
vi.mock("../../client/web/src/club/saved-links", () => ({}));

const KIT = create(SystemKitSchema, { piece: "man" });

function inches(x: number, y: number): Spot {
  return { x: 100 * x, y: 100 * y };
}

function farm(): Draft {
  const barn = dragged("box", inches(30, 20), inches(40, 28));

  return create(DraftSchema, {
    title: "Farm",
    table: {
      width: 7200,
      depth: 4800,
      features: [
        { kind: TerrainKind.HILL, points: dragged("box", inches(20, 10), inches(50, 40)) },
        { kind: TerrainKind.BUILDING, points: barn },
        { kind: TerrainKind.HIGH_WALL, points: [inches(22, 12), inches(48, 12)] },
        { kind: TerrainKind.DOOR, points: [inches(30, 12), inches(32, 12)] },
      ],
      objectives: [{ name: "The barn", outline: { points: barn } }],
      zones: [{ side: 1, outline: { points: dragged("box", inches(63, 0), inches(72, 48)) } }],
    },
    sides: [{ pieces: [{ name: "Ash", at: inches(25, 30) }] }, { pieces: [{ name: "Berg", at: inches(66, 24) }] }],
  });
}

test("a change leaves the draft before it alone, and shares all that it did not alter", () => {
  const before = farm();
  const after = revised(before, ({ table }) => table?.features.splice(1, 1));

  expect(before).toEqual(farm());
  expect(after.table?.features).toHaveLength(3);
  expect(after.table?.features[1]).toBe(before.table?.features[2]);
  expect(after.sides).toBe(before.sides);
  expect(revised(before, (draft) => (draft.title = "Farm"))).toBe(before);
  expect(revised(before, (draft) => delete draft.table).table).toBeUndefined();
});

test("typing is one step until a pause or an undo", () => {
  const typed = changed(changed(begun("-"), "a", "name", 0), "ab", "name", 500);

  expect(undone(typed).present).toBe("-");
  expect(undone(changed(typed, "abc", "name", 9_000)).present).toBe("ab");
  expect(undone(changed(redone(undone(typed)), "abc", "name", 600)).present).toBe("ab");
  expect(changed(undone(typed), "x").future).toEqual([]);
});

test("a kept draft has its nearest steps, as many as fit, and a damaged one is refused", () => {
  const step = (title: string): Draft => create(DraftSchema, { title, briefing: "x".repeat(25_000) });
  const past = Array.from({ length: 30 }, (_, index) => step(String(index)));
  const history = { past, present: step("now"), future: [step("last"), step("next")] };
  const kept = packed({ id: "a", history, origin: { scenario: "s", revision: 2 }, safe: past.at(-1) }, "");

  const work = unpacked(kept);
  expect(JSON.stringify(kept).length).toBeLessThan(450_000);
  expect(work?.history).toEqual({ ...history, past: past.slice(-9) });
  expect(work?.safe).toBe(work?.history.past.at(-1));
  expect(work?.origin).toEqual({ scenario: "s", revision: 2 });
  expect(unpacked({ ...kept, steps: ["/////w=="], present: 0 })).toBeUndefined();
});

test("an answer about a draft that has since changed is dropped, and the latest is asked about", async () => {
  const question = signal("first");
  const replies: (() => void)[] = [];
  const answered = vi.fn();
  const ask = vi.fn((asked: string) => new Promise((resolve) => replies.push(() => resolve(asked))));
  onTestFinished(keepAsking(question, { delayMs: 0, ask, answered, refused: answered }));

  await vi.waitFor(() => expect(replies).toHaveLength(1));
  question.value = "second";
  question.value = "third";
  replies[0]?.();
  await vi.waitFor(() => expect(replies).toHaveLength(2));
  replies[1]?.();

  await vi.waitFor(() => expect(answered.mock.calls).toEqual([["third", "third"]]));
});

test("a tap means the smallest thing there first", () => {
  const namesAt = (at: Spot): string[] => shapesAt(shapesOf(farm(), 100), at, 50).map(({ name }) => name);

  expect(namesAt(inches(25, 30))).toEqual(["Ash", "Hill"]);
  expect(namesAt(inches(31, 12))).toEqual(["Door", "High wall", "Hill"]);
  expect(namesAt(inches(35, 24))).toEqual(["Building", "Hill", "The barn"]);
  expect(namesAt(inches(5, 5))).toEqual([]);
});

test("an objective that is a building follows it", () => {
  const moved = dragged("box", inches(1, 1), inches(5, 5));
  const { table } = revised(farm(), (draft) => reshape(draft, subject(SubjectKind.FEATURE, 1), moved));

  expect(table?.objectives[0]?.outline?.points).toMatchObject(moved);
});

test("when the table is cut down, a side keeps its place among the terrain if it can, and else stays on the table", () => {
  const { table, sides } = revised(farm(), (draft) =>
    cutTable(draft, KIT, { ...inches(18, 0), width: 3600, height: 4800 }),
  );

  expect(table?.features[1]?.points[0]).toMatchObject(inches(12, 20));
  expect(sides.map(({ pieces }) => pieces[0]?.at)).toMatchObject([inches(7, 30), inches(33, 24)]);
  expect(table?.zones[0]?.outline?.points[2]).toMatchObject(inches(36, 48));
});
