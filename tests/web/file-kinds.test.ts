import { File } from "node:buffer";

import { expect, test } from "vitest";

import { kindOf } from "../../client/web/src/editor/files/file-kinds";

function kind(name: string, contents: string, encoding: BufferEncoding = "latin1"): Promise<string> {
  return kindOf(new File([Buffer.from(contents, encoding)], name) as globalThis.File);
}

test("a file is known by its contents, whatever has become of its name", async () => {
  expect(await kind("mill.toml.txt", '\uFEFF# Saturday\r\nformat = 1\r\ntitle = "Mill"', "utf16le")).toBe("scenario");
  expect(await kind("mill", "\uFEFFformat = 1", "utf8")).toBe("scenario");
  expect(await kind("inn.json", '\n{ "format": 0.3 }')).toBe("map");
  expect(await kind("men.txt", "Title, and a comma\nside,team,name,weapon")).toBe("roster");
  expect(await kind("table.toml", "\x89PNG\r\n\x1a\n")).toBe("picture");
  expect(await kind("IMG_7", "\xff\xd8\xff\xe1")).toBe("picture");
});

test("what cannot be opened is refused with the reason", async () => {
  await expect(kind("men.xlsx", "PK\x03\x04")).rejects.toThrow("Save it as CSV");
  await expect(kind("rules.pdf", "%PDF-1.7")).rejects.toThrow("It is not a scenario");
  await expect(kind("men.csv", "")).rejects.toThrow("It is empty");
});
