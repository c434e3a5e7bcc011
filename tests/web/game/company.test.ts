import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { describe, expect, test } from "vitest";

import type { SeatSchema } from "../../../client/web/generated/wire/club_pb";
import { EventSchema } from "../../../client/web/generated/wire/event_pb";
import { PieceSchema } from "../../../client/web/generated/wire/parts_pb";
import { Channel, ChatLineSchema, SnapshotSchema } from "../../../client/web/generated/wire/play_pb";
import { withCommand, withNewSeat, withoutSeat } from "../../../client/web/src/game/company/deal";
import { awaitedNames, commands, inWords, whose } from "../../../client/web/src/game/company/seating";
import { undoneAmong } from "../../../client/web/src/game/panels/undone";
import { WatchedGame } from "../../../client/web/src/game/state/watched-game";
import { Signals } from "../../../client/web/src/game/talk/signals";

type SeatFields = MessageInitShape<typeof SeatSchema>;

const ann = { id: 1, holder: { id: "a", name: "Ann" }, commands: [1] };
const amy = { id: 2, holder: { id: "b", name: "Amy" }, commands: [2] };
const bot = { id: 3, side: 1, bot: "scripted" };
const umpire = { id: 4, umpire: true, holder: { id: "u", name: "Uma" } };

/** Command n has piece 10n. */
function gameWith(seats: SeatFields[], { waitingFor = [0], ownSeats = [1], ownSides = [0] } = {}): WatchedGame {
  const game = new WatchedGame();
  game.replaceWith(
    create(SnapshotSchema, {
      scenario: { sides: [{ name: "Blue" }, { name: "Red" }] },
      ownSeats,
      ownSides,
      company: { seats, commands: [1, 2].map((id) => ({ id, pieces: [10 * id] })) },
      update: { number: 1, view: { waitingFor }, offers: [{ verb: "pass" }] },
    }),
  );
  return game;
}

describe("whom the table waits for", () => {
  test("is only those of the side who have yet to act", () => {
    expect(awaitedNames(gameWith([ann, { ...amy, waitedFor: true }, bot]))).toBe("Amy");
  });

  test("is the computer while its orders are shown, though the seats have moved on", () => {
    expect(awaitedNames(gameWith([{ ...ann, waitedFor: true }, bot], { waitingFor: [1] }))).toBe("the computer");
  });

  test("can be a seat that nobody has taken", () => {
    expect(awaitedNames(gameWith([ann, { id: 2, side: 1 }], { waitingFor: [1] }))).toBe("Red’s empty seat");
    expect(awaitedNames(gameWith([{ id: 1 }, amy]))).toBe("Amy and Blue’s empty seat");
  });

  test("stays short", () => {
    expect(inWords(["Ann", "Bob", "Ann", "Cleo"])).toBe("Ann, Bob and Cleo");
    expect(inWords(["Ann", "Bob", "Cleo", "Dan"])).toBe("Ann, Bob and 2 more");
  });

  test("is never the umpire, though he has every seat's offers", () => {
    const game = gameWith([{ ...ann, waitedFor: true }, bot, umpire], { ownSeats: [4], ownSides: [0, 1] });
    expect(game.ownGo.value).toBe(false);
  });
});

test("a teammate's pieces are his", () => {
  const game = gameWith([ann, amy, bot]);
  const pieces = [10, 20].map((id) => create(PieceSchema, { id }));

  expect(pieces.map((piece) => commands(game, piece))).toEqual([true, false]);
  expect(pieces.map((piece) => whose(game, piece))).toEqual(["yours", "Amy’s"]);
});

test("pointing is offered only to someone whom another could see pointing", () => {
  const audiences = (game: WatchedGame): unknown => new Signals(game).audiences.value;

  expect(audiences(gameWith([ann, bot]))).toEqual([]);
  expect(audiences(gameWith([ann, amy, bot]))).toEqual([0]);
  expect(audiences(gameWith([ann, bot, umpire], { ownSeats: [4] }))).toEqual([undefined, 0, 1]);
});

test("each chat channel has its own numbers, and catching up drops those that are his no longer", () => {
  const game = gameWith([ann, amy]);
  const toSide = create(ChatLineSchema, { number: 1, channel: Channel.SIDE, text: "side" });
  [create(ChatLineSchema, { number: 1, text: "table" }), toSide, toSide].forEach((line) => game.addChatLine(line));
  expect(game.chat.value.map(({ text }) => text)).toEqual(["table", "side"]);

  game.catchUpWith(create(SnapshotSchema, { chat: [{ number: 2, text: "more" }] }));
  expect(game.chat.value.map(({ text }) => text)).toEqual(["table", "more"]);
});

describe("sharing out a side", () => {
  const alone = [{ commands: [1, 2, 3], leader: true }];

  test("leaves each command with one seat", () => {
    const shared = withNewSeat(alone);
    expect(shared.map((share) => share.commands)).toEqual([[1, 2], [3]]);
    expect(withCommand(shared, 1, 1).map((share) => share.commands)).toEqual([[2], [1, 3]]);
  });

  test("loses neither a command nor the lead with a seat", () => {
    expect(withoutSeat(withNewSeat(alone), 0)).toEqual(alone);
    expect(withoutSeat(withNewSeat(alone), 1)).toEqual(alone);
  });
});

describe("the log strikes out", () => {
  function struck(...events: MessageInitShape<typeof EventSchema>[]): number[] {
    const log = events.map((fields, index) => ({ ...create(EventSchema, fields), update: index + 1 }));
    const undone = undoneAmong(log);
    return log.filter((event) => undone.has(event)).map((event) => event.update);
  }

  test("what was rewound, but for changes of seat", () => {
    expect(struck({}, {}, { role: "seat" }, {}, { role: "rewind", backTo: 1 }, {})).toEqual([2, 4]);
  });

  test("nothing for an undo that was itself rewound", () => {
    expect(struck({}, {}, { undoes: 2 })).toEqual([2]);
    expect(struck({}, {}, { undoes: 2 }, { role: "rewind", backTo: 2 })).toEqual([3]);
  });
});
