import { expect, test } from "vitest";

import { isLoopback, parseRoute } from "../../client/web/src/club/links";

test.each([
  ["#join=a-B_9", "join", "a-B_9"],
  ["#game=abc", "game", "abc"],
  ["#club=abc).", "club", "abc"],
  ["#me%3Dabc", "me", "abc"],
  ["#watch=", "watch", ""],
  ["#other=abc", "home", ""],
  ["#", "home", ""],
  ["", "home", ""],
])("%j leads to %s", (hash, kind, value) => {
  expect(parseRoute(hash)).toEqual({ kind, value });
});

test.each(["localhost", "club.localhost", "127.0.0.1", "127.8.9.10", "[::1]", "0.0.0.0"])(
  "%s is of no use to a distant friend",
  (host) => expect(isLoopback(host)).toBe(true),
);

test.each(["192.168.1.5", "club.example", "localhost.example", "127.0.0.1.example", "[fd00::1]"])(
  "%s may be reached by others",
  (host) => expect(isLoopback(host)).toBe(false),
);
