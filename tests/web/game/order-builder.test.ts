import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { describe, expect, test } from "vitest";

import {
  type Advice,
  AdviceSchema,
  type Answer,
  BlankKind,
  type BlankSchema,
  OfferKind,
  OfferSchema,
  type Order,
} from "../../../client/web/generated/wire/order_pb";
import {
  numberAnswer,
  numberIn,
  pieceAnswer,
  pieceIn,
  pointAnswer,
  pointIn,
} from "../../../client/web/src/game/orders/answers";
import { answersWith, emptyDraft, openBlank } from "../../../client/web/src/game/orders/draft";
import { OrderBuilder, type Referee } from "../../../client/web/src/game/orders/order-builder";
import { Selection } from "../../../client/web/src/game/orders/selection";

const walk = create(OfferSchema, { kind: OfferKind.MOVE, verb: "walk", piece: 1, token: 7 });
const shell = create(OfferSchema, { kind: OfferKind.FIRE, verb: "shell", piece: 1, token: 7 });

type Step = { blank: MessageInitShape<typeof BlankSchema>; refusal: (answer: Answer) => string };

/** Verbs that no rule system has. A walk is 5 inches at most, and piece n can be shelled with up to n salvoes. */
function stepsOf(order: Order): Step[] {
  if (order.verb === "walk") {
    const reach = order.answers.length === 0 ? { outlines: [{ points: [{ x: 1, y: 1 }] }] } : undefined;
    return [
      { blank: { kind: BlankKind.POINT, reach }, refusal: (to) => ((pointIn(to)?.x ?? 0) > 500 ? "Too far." : "") },
    ];
  }
  const most = pieceIn(order.answers[0]) ?? 0;
  return [
    { blank: { kind: BlankKind.PIECE }, refusal: (target) => (pieceIn(target) === 13 ? "Out of sight." : "") },
    {
      blank: { kind: BlankKind.NUMBER, least: 1, most, defaultAnswer: numberAnswer(1) },
      refusal: (salvoes) => ((numberIn(salvoes) ?? 0) > most ? "Too many." : ""),
    },
  ];
}

class ScriptedReferee implements Referee {
  readonly given: Order[] = [];
  refusal = "";

  ask(order: Order): Promise<Advice> {
    const blanks: Step["blank"][] = [];
    const answers: Answer[] = [];
    const advise = (verdict?: MessageInitShape<typeof AdviceSchema>["verdict"]): Promise<Advice> =>
      Promise.resolve(create(AdviceSchema, { order: { ...order, answers }, blanks, verdict }));

    for (const [index, { blank, refusal }] of stepsOf(order).entries()) {
      blanks.push(blank);
      const answer = order.answers[index] ?? (blank.defaultAnswer as Answer | undefined);
      if (!answer) return advise();
      if (refusal(answer)) return advise({ case: "refusal", value: refusal(answer) });
      answers.push(answer);
    }
    return advise({ case: "preview", value: { confirm: order.verb === "shell" } });
  }

  give(order: Order): Promise<void> {
    this.given.push(order);
    return this.refusal ? Promise.reject(new Error(this.refusal)) : Promise.resolve();
  }
}

function setUp(): { referee: ScriptedReferee; builder: OrderBuilder } {
  const referee = new ScriptedReferee();
  return { referee, builder: new OrderBuilder(referee) };
}

const near = pointAnswer({ x: 300, y: 0 });
const far = pointAnswer({ x: 900, y: 0 });

describe("an order", () => {
  test("that needs no confirming is given at once, with its offer's token", async () => {
    const { referee, builder } = setUp();
    await builder.beginWith(emptyDraft(walk, true), near, "at-once");

    expect(referee.given).toMatchObject([{ verb: "walk", piece: 1, token: 7, answers: [near] }]);
    expect(builder.draft.value).toBeUndefined();
  });

  test("is shown first at the pace of a finger", async () => {
    const { referee, builder } = setUp();
    await builder.beginWith(emptyDraft(walk, true), near, "preview");
    expect(referee.given).toEqual([]);

    await builder.confirm();
    expect(referee.given).toHaveLength(1);
  });

  test("that rolls dice waits for its button, and goes with its defaults", async () => {
    const { referee, builder } = setUp();
    await builder.beginWith(emptyDraft(shell, true), pieceAnswer(4), "at-once");
    expect(referee.given).toEqual([]);

    await builder.confirm();
    expect(referee.given[0]?.answers).toEqual([pieceAnswer(4), numberAnswer(1)]);
  });

  test("is given once, however often it is clicked or confirmed", async () => {
    const { referee, builder } = setUp();
    await Promise.all([1, 2].map(() => builder.beginWith(emptyDraft(walk, true), near, "at-once")));
    await builder.beginWith(emptyDraft(shell, true), pieceAnswer(4), "at-once");
    await Promise.all([builder.confirm(), builder.confirm()]);

    expect(referee.given.map((order) => order.verb)).toEqual(["walk", "shell"]);
  });

  test("confirmed before the advice on a change has come is given with the change", async () => {
    const { referee, builder } = setUp();
    await builder.beginWith(emptyDraft(shell, true), pieceAnswer(4), "at-once");
    await Promise.all([builder.answer(1, numberAnswer(3), "preview"), builder.confirm()]);

    expect(referee.given[0]?.answers).toEqual([pieceAnswer(4), numberAnswer(3)]);
  });

  test("keeps a later answer while it fits, and otherwise takes the default", async () => {
    const { builder } = setUp();
    await builder.beginWith(emptyDraft(shell, true), pieceAnswer(4), "at-once");
    await builder.answer(1, numberAnswer(3), "preview");

    await builder.answer(0, pieceAnswer(5), "preview");
    expect(builder.draft.value?.accepted).toEqual([pieceAnswer(5), numberAnswer(3)]);
    await builder.answer(0, pieceAnswer(2), "preview");
    expect(builder.draft.value?.accepted).toEqual([pieceAnswer(2), numberAnswer(1)]);
  });

  test("cancelled while the server thinks is not given", async () => {
    const { referee, builder } = setUp();
    const begun = builder.beginWith(emptyDraft(walk, true), near, "at-once");
    builder.cancel();
    await begun;

    expect(referee.given).toEqual([]);
  });

  test("outlasts an update only if its offer does", async () => {
    const { builder } = setUp();
    await builder.begin(shell);
    await builder.reconsider([walk, { ...shell }]);
    expect(builder.draft.value).toBeDefined();

    await builder.reconsider([walk, { ...shell, token: 8 }]);
    expect(builder.draft.value).toBeUndefined();
  });
});

describe("a refusal", () => {
  test("of a click leaves its reason and no draft", async () => {
    const { builder } = setUp();
    await builder.beginWith(emptyDraft(shell, true), pieceAnswer(13), "preview");

    expect(builder.draft.value).toBeUndefined();
    expect(builder.refusal.value).toBe("Out of sight.");
  });

  test("within an order begun by its button asks again, with the reach still shaded", async () => {
    const { builder } = setUp();
    await builder.begin(walk);
    await builder.answer(0, far, "at-once");

    const draft = builder.draft.value;
    expect(draft?.refusal).toBe("Too far.");
    expect(draft && openBlank(draft)?.reach?.outlines).toHaveLength(1);
  });

  test("of the finished order is shown in the server's words", async () => {
    const { referee, builder } = setUp();
    referee.refusal = "The game has moved on.";
    await builder.beginWith(emptyDraft(walk, true), near, "at-once");

    expect(builder.refusal.value).toBe("The game has moved on.");
    expect(builder.sending.value).toBe(false);
  });
});

describe("the selection", () => {
  const offersFor = (...pieces: number[]): (typeof walk)[] => pieces.map((piece) => ({ ...walk, piece }));

  test("follows the piece that the server puts first", async () => {
    const selection = new Selection(new ScriptedReferee());
    await selection.follow(offersFor(1, 2, 3));
    await selection.follow(offersFor(2, 3, 1));

    expect(selection.piece.value).toBe(2);
    expect(selection.move.value?.blanks).toHaveLength(1);
  });

  test("stays with a piece that the player picked for as long as it can act", async () => {
    const selection = new Selection(new ScriptedReferee());
    await selection.follow(offersFor(1, 2, 3));
    await selection.select(3);

    await selection.follow(offersFor(1, 2, 3));
    expect(selection.piece.value).toBe(3);
    await selection.follow(offersFor(1, 2));
    expect(selection.piece.value).toBe(1);
  });
});

test("a changed number drops the later numbers, and a changed target keeps them", () => {
  const chosen = [pieceAnswer(3), numberAnswer(60), pieceAnswer(4), numberAnswer(40)];
  const draft = { ...emptyDraft(shell, true), chosen, accepted: chosen };

  expect(answersWith(draft, 1, numberAnswer(70))).toEqual([pieceAnswer(3), numberAnswer(70), pieceAnswer(4)]);
  expect(answersWith(draft, 0, pieceAnswer(5))).toEqual([pieceAnswer(5), ...chosen.slice(1)]);
});
