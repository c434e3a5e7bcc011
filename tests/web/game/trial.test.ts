import { create } from "@bufbuild/protobuf";
import { expect, type Mock, test, vi } from "vitest";

import { type Advice, AdviceSchema, OfferSchema, OrderSchema } from "../../../client/web/generated/wire/order_pb";
import { OrderBuilder } from "../../../client/web/src/game/orders/order-builder";
import { Trial, type TrialReferee } from "../../../client/web/src/game/orders/trial";

const kneel = create(OfferSchema, { verb: "kneel", piece: 1, token: 7 });

/** Only piece 1 has anything to try, and kneeling needs no confirming. */
function trialOfKneeling(): { server: Record<keyof TrialReferee, Mock>; trial: Trial } {
  const advise = (): Promise<Advice> =>
    Promise.resolve(create(AdviceSchema, { order: {}, verdict: { case: "preview", value: {} } }));
  const server = {
    ask: vi.fn(advise),
    tryOut: vi.fn(advise),
    give: vi.fn(() => Promise.resolve()),
    listTrials: vi.fn((piece: number) => Promise.resolve(piece === 1 ? [kneel] : [])),
  } satisfies TrialReferee;
  return { server, trial: new Trial(server) };
}

test("in a trial, an order that would go at once is only shown, and confirming it gives nothing", async () => {
  const { server, trial } = trialOfKneeling();
  const builder = new OrderBuilder(trial);
  await trial.begin(1);

  await builder.begin(kneel);
  expect(builder.draft.value?.preview).toBeDefined();
  await builder.confirm();

  expect(builder.refusal.value).toContain("only a trial");
  expect(server.ask).not.toHaveBeenCalled();
  expect(server.give).not.toHaveBeenCalled();
});

test("once it has ended, orders go to the game again", async () => {
  const { server, trial } = trialOfKneeling();
  await trial.begin(1);
  trial.end();

  await new OrderBuilder(trial).begin(kneel);
  expect(server.tryOut).not.toHaveBeenCalled();
  expect(server.give).toHaveBeenCalledOnce();
});

test("none begins for a piece with nothing to try, or after the player has backed out", async () => {
  const { trial } = trialOfKneeling();
  expect(await trial.begin(2)).toBe(false);

  const beginning = trial.begin(1);
  trial.end();
  await beginning;
  expect(trial.piece.value).toBe(0);
});

test("it goes on when its piece is killed, so that the next click is still no order", async () => {
  const { server, trial } = trialOfKneeling();
  await trial.begin(1);
  server.listTrials.mockRejectedValue(new Error("He is dead."));
  await trial.refresh();

  expect(trial.offers.value).toEqual([]);
  await expect(trial.give(create(OrderSchema))).rejects.toThrow("only a trial");
});
