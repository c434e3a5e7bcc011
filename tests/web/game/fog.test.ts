import { create } from "@bufbuild/protobuf";
import { expect, type Mock, onTestFinished, test, vi } from "vitest";

import { SnapshotSchema, type Update, UpdateSchema } from "../../../client/web/generated/wire/play_pb";
import { RegionSchema } from "../../../client/web/generated/wire/table_pb";
import { Fog } from "../../../client/web/src/game/board/fog";
import { WatchedGame } from "../../../client/web/src/game/state/watched-game";

function standing(own: number, enemy: number, over = false): Update {
  const pieces = [own, enemy].map((x, side) => ({ id: side + 1, side, at: { x } }));
  return create(UpdateSchema, { view: { hiddenMovement: true, pieces, result: over ? {} : undefined } });
}

function fogFor(ownSides: number[]): { game: WatchedGame; look: Mock; fog: Fog } {
  const game = new WatchedGame();
  game.replaceWith(create(SnapshotSchema, { ownSides, update: standing(0, 0) }));

  const look = vi.fn(() => Promise.resolve([create(RegionSchema)]));
  const fog = new Fog(game, look);
  onTestFinished(fog.start());
  return { game, look, fog };
}

const answered = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

test("the ground is asked for when his own men move, and for a run of moves only twice", async () => {
  const { game, look, fog } = fogFor([0]);
  await answered();
  game.addUpdate(standing(0, 5));
  expect(look).toHaveBeenCalledTimes(1);

  [1, 2, 3, 4].forEach((x) => game.addUpdate(standing(x, 5)));
  await answered();
  expect(look).toHaveBeenCalledTimes(3);
  expect(fog.seen.value).toHaveLength(1);
});

test("the shade lifts at the end, though an answer was on its way", async () => {
  const { game, fog } = fogFor([0]);
  game.addUpdate(standing(0, 0, true));
  await answered();
  expect(fog.seen.value).toBeUndefined();
});

test.each([[[]], [[0, 1]]])("someone with the sides %j is shown no shade", (sides) => {
  expect(fogFor(sides).look).not.toHaveBeenCalled();
});
