import { expect, test } from "vitest";

import { randomId } from "../../client/web/src/net/random";

test("ids are 128 bits of URL-safe base64, and all differ", () => {
  const ids = Array.from({ length: 200 }, randomId);

  for (const id of ids) expect(id).toMatch(/^[A-Za-z0-9_-]{22}$/);
  expect(new Set(ids).size).toBe(ids.length);
});
