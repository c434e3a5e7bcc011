import { createHash } from "node:crypto";

import { create } from "@bufbuild/protobuf";
import { describe, expect, test } from "vitest";

import { EventSchema, ProofSchema, type Event, type Proof } from "../../client/web/generated/wire/event_pb";
import { checkProof } from "../../client/web/src/dice/proof";
import { DiceStream } from "../../client/web/src/dice/stream";

const seed = Uint8Array.from({ length: 32 }, (_, index) => index);
const hashOf = (bytes: Uint8Array): Uint8Array => createHash("sha256").update(bytes).digest();
const hashes = [hashOf(seed)];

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
    const check = checkProof(proofOf(FROZEN), hashes, [shown([40, 59]), shown([]), shown([32])]);
    expect(check).toEqual({ rolls: 20, entered: 0, withoutSeed: 0 });
  });

  test("fails on another seed", () => {
    const check = checkProof(proofOf(FROZEN), [new Uint8Array(32)], []);
    expect(check.problem).toContain("sealed");
  });

  test("fails on a roll that the seed does not give", () => {
    expect(checkProof(proofOf([32, 41]), hashes, []).problem).toContain("step 258");
  });

  test("fails when an entry's dice are used twice", () => {
    expect(checkProof(proofOf([32], [32]), hashes, []).problem).toContain("repeated");
  });

  test.each([
    ["was never made", [shown([99])]],
    ["came out of order", [shown([59]), shown([40])]],
    ["was shown twice", [shown([40]), shown([40])]],
    ["belongs to another update", [shown([40], { update: UPDATE + 1 })]],
    ["was of another die", [shown([6], { sides: 6 })]],
  ])("fails when a roll that the viewer saw %s", (_, events) => {
    expect(checkProof(proofOf(FROZEN), hashes, events).problem).toContain("Fleet fires");
  });
});

describe("a proof with real dice", () => {
  const rolls = [
    { sides: 100, value: 32 },
    { sides: 100, value: 99, entered: true },
    { sides: 100, value: 40 },
  ];
  const proof = create(ProofSchema, { seed, entries: [{ entry: ENTRY, update: UPDATE, rolls }] });

  test("counts them, and they take nothing from the seed", () => {
    const event = create(EventSchema, { update: UPDATE, rolls });
    expect(checkProof(proof, hashes, [event])).toEqual({ rolls: 2, entered: 1, withoutSeed: 0 });
  });

  test("cannot excuse a roll that was shown as the server's", () => {
    expect(checkProof(proof, hashes, [shown([99])]).problem).toContain("Fleet fires");
  });
});

describe("a proof with a later seed", () => {
  const first = new Uint8Array(32);
  const bothHashes = [hashOf(first), hashOf(seed)];
  const imported = create(ProofSchema, {
    laterSeeds: [{ seed, fromEntry: ENTRY }],
    entries: [{ entry: ENTRY - 1, rolls: [{ sides: 6, value: 6 }] }, ...proofOf(FROZEN).entries],
  });

  test("counts the rolls of a seed that an import left behind", () => {
    expect(checkProof(imported, bothHashes, [])).toEqual({ rolls: 20, entered: 0, withoutSeed: 1 });
  });

  test("needs each seed to have been sealed", () => {
    expect(checkProof(imported, [hashOf(first)], []).problem).toContain("one seed for each");
    expect(checkProof(imported, [hashOf(first), hashOf(first)], []).problem).toContain("when the game went on");
  });

  test("needs the last seed", () => {
    expect(checkProof({ ...proofOf(FROZEN), seed: new Uint8Array() }, hashes, []).problem).toContain("held back");
  });
});
