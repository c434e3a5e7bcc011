import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { UpdateSchema } from "../../../client/web/generated/wire/play_pb";
import { LONG_BACKLOG, LONGEST_BACKLOG, Pacer, type Speed, SPEEDS } from "../../../client/web/src/game/motion/pacer";

const REST_MS = SPEEDS.steady.restMs;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

class Screen {
  readonly shown: number[] = [];
  readonly tempos: number[] = [];
  speed: Speed = "steady";
  hidden = false;
  private count = 0;

  readonly pacer = new Pacer({
    show: (update, tempo) => {
      this.shown.push(update.number);
      this.tempos.push(tempo);
    },
    speed: () => this.speed,
    unwatched: () => this.hidden,
  });

  /** A bot's orders that move nothing, unless `fields` says otherwise. */
  receive(count: number, fields: Pick<MessageInitShape<typeof UpdateSchema>, "byBot" | "view"> = {}): void {
    for (let index = 0; index < count; index++) {
      const events = [{ text: "He kneels" }];
      this.pacer.take(create(UpdateSchema, { number: ++this.count, byBot: true, events, ...fields }));
    }
  }
}

test("a bot's orders are shown one at a time, at the speed of the moment", () => {
  const screen = new Screen();
  screen.receive(3);
  expect(screen.shown).toEqual([1]);

  screen.speed = "slow";
  vi.advanceTimersByTime(REST_MS + SPEEDS.slow.restMs - 1);
  expect(screen.shown).toEqual([1, 2]);

  vi.advanceTimersByTime(1);
  expect(screen.shown).toEqual([1, 2, 3]);
  expect(screen.pacer.pacing.value).toBe(true);

  vi.runAllTimers();
  expect(screen.pacer.pacing.value).toBe(false);
});

test("skipping shows the rest at once, in order and without motion", () => {
  const screen = new Screen();
  screen.receive(3);
  screen.pacer.skip();

  expect(screen.shown).toEqual([1, 2, 3]);
  expect(screen.tempos.slice(1)).toEqual([0, 0]);
  expect(screen.pacer.pacing.value).toBe(false);
  expect(vi.getTimerCount()).toBe(0);
});

test("people's orders never wait for each other", () => {
  const screen = new Screen();
  screen.receive(3, { byBot: false });

  expect(screen.shown).toEqual([1, 2, 3]);
  expect(screen.pacer.pacing.value).toBe(false);
});

test("a person's order keeps its place behind a bot's, and hurries them", () => {
  const screen = new Screen();
  screen.receive(3);
  screen.receive(1, { byBot: false });
  vi.runAllTimers();

  expect(screen.shown).toEqual([1, 2, 3, 4]);
  expect(screen.tempos).toEqual([SPEEDS.steady.tempo, SPEEDS.fast.tempo, SPEEDS.fast.tempo, 1]);
});

test("nothing waits in a tab that nobody looks at", () => {
  const screen = new Screen();
  screen.hidden = true;
  screen.receive(3);
  expect(screen.shown).toEqual([1, 2, 3]);
});

test("setting up is not dwelt on", () => {
  const screen = new Screen();
  screen.receive(9, { view: { settingUp: true } });
  vi.advanceTimersByTime(20);
  expect(screen.shown).toHaveLength(9);
});

test("a whole game between bots is hurried, and what waits is bounded", () => {
  const screen = new Screen();
  screen.receive(LONGEST_BACKLOG + LONG_BACKLOG);
  expect(screen.pacer.behind).toBe(LONGEST_BACKLOG);

  vi.advanceTimersByTime(REST_MS);
  expect(screen.tempos.at(-1)).toBe(SPEEDS.fast.tempo);
  expect(screen.shown).toEqual(screen.shown.map((_, index) => index + 1));
});
