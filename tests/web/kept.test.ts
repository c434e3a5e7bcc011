import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";

import { UpdateSchema } from "../../client/web/generated/wire/play_pb";
import { ViewSchema } from "../../client/web/generated/wire/view_pb";
import { restoreKept } from "../../client/web/src/net/kept";

const last = create(ViewSchema, {
  pieces: [1, 2, 3].map((id) => ({ id, text: "standing" })),
  sheets: [1, 2, 3].map((piece) => ({ piece, caption: "standing" })),
  hands: [{ id: "cards" }],
});
const changes = { pieces: [{ id: 2, text: "prone" }], sheets: [{ piece: 2, caption: "prone" }] };

test("a changed piece takes its old place among the rest", () => {
  const update = create(UpdateSchema, { view: changes, kept: { otherPieces: true, hands: true } });
  restoreKept(update, last);

  expect(update.view?.pieces.map(({ text }) => text)).toEqual(["standing", "prone", "standing"]);
  expect(update.view?.sheets.map(({ caption }) => caption)).toEqual(["standing", "prone", "standing"]);
  expect(update.view?.hands).toEqual(last.hands);
  expect(last.pieces[1]?.text).toBe("standing");
});

test("what is not said to be kept has gone", () => {
  const update = create(UpdateSchema, { view: changes });
  restoreKept(update, last);

  expect(update.view?.pieces).toHaveLength(1);
  expect(update.view?.hands).toEqual([]);
});
