import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";

import { EventSchema } from "../../../client/web/generated/wire/event_pb";
import { PieceSchema } from "../../../client/web/generated/wire/parts_pb";
import { pieceActing } from "../../../client/web/src/game/state/pieces";

const RED = 1;

const archer = create(PieceSchema, { id: 1, side: 0, badge: "1" });
const adams = create(PieceSchema, { id: 2, side: RED, badge: "1" });
const orlov = create(PieceSchema, { id: 3, side: RED, badge: "2" });

const orlovShootsArcher = [
  create(EventSchema, { role: "move", side: RED, actor: adams.id }),
  create(EventSchema, { role: "hit", side: RED, actor: orlov.id }),
  create(EventSchema, { role: "down", side: 0, actor: archer.id }),
];

test("a team stays in view once its last man has acted, until another can act", () => {
  expect(pieceActing([archer, adams, orlov], orlovShootsArcher, RED)).toBe(orlov);

  const activeAdams = { ...adams, roles: ["active"] };
  expect(pieceActing([archer, activeAdams, orlov], orlovShootsArcher, RED)).toBe(activeAdams);
});

test("a man who is gone or out of sight gives way to another", () => {
  expect(pieceActing([archer, adams, { ...orlov, roles: ["gone"] }], orlovShootsArcher, RED)).toBe(adams);
  expect(pieceActing([archer], orlovShootsArcher, RED)).toBe(archer);
});
