import { createHash } from "node:crypto";

import { create } from "@bufbuild/protobuf";
import { describe, expect, test } from "vitest";

import { EventSchema, ProofSchema, type Event, type Proof } from "../../client/web/generated/wire/event_pb";
import { checkProof } from "../../client/web/src/dice/proof";
import { DiceStream } from "../../client/web/src/dice/stream";

const seed = Uint8Array.from({ length: 32 }, (_, index) => index);
const seedHash = createHash("sha256").update(seed).digest();

// The same vector as in tests/common/dice_stream_test.cpp.
const ENTRY = 258;
const FROZEN = [32, 40, 33, 59, 15, 76, 6, 58, 63, 19, 90, 32, 84, 20, 53, 71, 14, 22, 61, 36];
const UPDATE = 7;

function proofOf(...rollsOfEntries: number[][]): Proof {
  const entries = rollsOfEntries.map((values) => ({
    entry: ENTRY,
    update: UPDATE,
    rolls: values.map((value) => ({ sides: 100, value })),
  }));
  return create(ProofSchema, { seed, entries });
}

function shown(values: number[], { update = UPDATE, sides = 100 } = {}): Event {
  return create(EventSchema, { text: "Fleet fires", update, rolls: values.map((value) => ({ sides, value })) });
}

describe("the dice stream", () => {
  test("keeps the server's frozen mapping", () => {
    const dice = new DiceStream(seed, ENTRY);
    expect(FROZEN.map(() => dice.roll(100))).toEqual(FROZEN);
  });

  test("skips words that would favour low faces", () => {
    expect(new DiceStream(new Uint8Array(32), 0).roll(0xa0000000)).toBe(0x903df1a0 + 1);
  });
});

describe("a proof", () => {
  test("holds when the viewer saw only some of the rolls", () => {
    const check = checkProof(proofOf(FROZEN), seedHash, [shown([40, 59]), shown([]), shown([32])]);
    expect(check).toEqual({ ok: true, rolls: 20 });
  });

  test("fails on another seed", () => {
    const check = checkProof(proofOf(FROZEN), new Uint8Array(32), []);
    expect(check.ok).toBe(false);
    expect(check.problem).toContain("sealed");
  });

  test("fails on a roll that the seed does not give", () => {
    expect(checkProof(proofOf([32, 41]), seedHash, []).problem).toContain("step 258");
  });

  test("fails when an entry's dice are used twice", () => {
    expect(checkProof(proofOf([32], [32]), seedHash, []).problem).toContain("repeated");
  });

  test.each([
    ["was never made", [shown([99])]],
    ["came out of order", [shown([59]), shown([40])]],
    ["was shown twice", [shown([40]), shown([40])]],
    ["belongs to another update", [shown([40], { update: UPDATE + 1 })]],
    ["was of another die", [shown([6], { sides: 6 })]],
  ])("fails when a roll that the viewer saw %s", (_, events) => {
    expect(checkProof(proofOf(FROZEN), seedHash, events).problem).toContain("Fleet fires");
  });
});
