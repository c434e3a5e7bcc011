// What a file is. A tablet often loses or changes the end of its name, so its first bytes count for more.

export type KindOfFile = "scenario" | "roster" | "map" | "picture";

const HEAD_BYTES = 8 * 1024;

const PICTURE = /^(.PNG\r\n|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a|.{4}ftyp)/s;
const SPREADSHEET = /\.(xlsx?|ods|numbers)$/i;
const PACKED = /^(PK\p{Cc}{2}|%PDF-|\{\\rtf)/u;
const SCENARIO_LINE = /^\s*(format|title|system)\s*=|^\s*\[\[?(table|side)\]/m;

export async function kindOf(file: File): Promise<KindOfFile> {
  if (file.size === 0) throw new Error("It is empty.");

  const head = new TextDecoder("latin1").decode(await file.slice(0, HEAD_BYTES).arrayBuffer());
  if (PICTURE.test(head)) return "picture";
  if (SPREADSHEET.test(file.name)) {
    throw new Error("It is a spreadsheet’s own file. Save it as CSV, or copy its cells and paste them under Forces.");
  }
  if (PACKED.test(head)) {
    throw new Error("It is not a scenario (.toml), a roster (.csv), a map (.dd2vtt, .uvtt, .df2vtt) or a picture.");
  }

  // Without any byte-order mark, and the noughts of UTF-16.
  const text = head.replaceAll("\0", "").replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, "");
  if (/\.(dd2vtt|uvtt|df2vtt)$/i.test(file.name) || /^\s*\{/.test(text)) return "map";
  if (/\.toml$/i.test(file.name) || SCENARIO_LINE.test(text)) return "scenario";
  return file.type.startsWith("image/") ? "picture" : "roster";
}
