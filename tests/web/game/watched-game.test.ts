import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";

import { HistorySchema, type Snapshot, SnapshotSchema } from "../../../client/web/generated/wire/play_pb";
import { WatchedGame } from "../../../client/web/src/game/state/watched-game";

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** With an event for each update, and a chat line for each number. */
function snapshot(eventsFrom: number, latest: number, chat: number[] = []): Snapshot {
  return create(SnapshotSchema, {
    table: { width: 100 },
    eventsFrom,
    update: { number: latest, events: range(eventsFrom, latest).map((update) => ({ update })) },
    chat: chat.map((number) => ({ number })),
  });
}

function updatesIn(game: WatchedGame): number[] {
  return game.events.value.map((event) => event.update);
}

test("catching up adds what was missed to what was seen, on the same table", () => {
  const game = new WatchedGame();
  game.catchUpWith(snapshot(1, 3, [1, 2]));
  const table = game.snapshot.value?.table;
  game.catchUpWith(snapshot(4, 5, [3]));
  game.catchUpWith(snapshot(6, 5));

  expect(updatesIn(game)).toEqual(range(1, 5));
  expect(game.chat.value.map((line) => line.number)).toEqual([1, 2, 3]);
  expect(game.snapshot.value?.table).toBe(table);
});

test("after too long away the log has no hole, and history fills it once", () => {
  const game = new WatchedGame();
  game.catchUpWith(snapshot(1, 3));
  game.catchUpWith(snapshot(8, 9));
  expect(updatesIn(game)).toEqual([8, 9]);

  const history = create(HistorySchema, { eventsFrom: 1, events: range(1, 7).map((update) => ({ update })) });
  game.addHistory(history);
  game.addHistory(history);
  expect(updatesIn(game)).toEqual(range(1, 9));
  expect(game.eventsFrom.value).toBe(1);
});

test("a snapshot that comes unasked replaces everything", () => {
  const game = new WatchedGame();
  game.catchUpWith(snapshot(1, 3, [1, 2]));
  game.replaceWith(snapshot(4, 4, [2]));

  expect(updatesIn(game)).toEqual([4]);
  expect(game.chat.value).toHaveLength(1);
});
