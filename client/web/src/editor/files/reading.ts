// Each kind of file, read into a draft. Nothing here touches the editor's own draft.
import { create } from "@bufbuild/protobuf";

import type { Draft, DraftReport, Problem } from "../../../generated/wire/draft_pb";
import { Layout, type SystemKit } from "../../../generated/wire/library_pb";
import { FileKind, type Ticket } from "../../../generated/wire/record_pb";
import { BackdropSchema } from "../../../generated/wire/table_pb";
import { clubSecret } from "../../club/saved-links";
import { MEGABYTE, postFile, refuseIfLarger, type UploadWatcher } from "../../net/transfer";
import { moveToTable } from "../panels/recruiting";
import type { Editor } from "../state/editor";
import { revised } from "../state/revise";
import { pictureName, redrawn, untouchedIfClean } from "./photograph";

// As limits::scenario_bytes, roster_bytes and picture_bytes.
const SCENARIO_BYTES = 2 * MEGABYTE;
const ROSTER_BYTES = MEGABYTE;
const PICTURE_BYTES = 36 * MEGABYTE;

/** A draft in the making, and what there is to tell of it. */
export interface Reading {
  draft: Draft;
  notes: string[];
  /** Of a scenario's file that can be opened all the same. */
  problems: Problem[];
}

export class FaultyFile extends Error {
  constructor(readonly problems: Problem[]) {
    super("The file has problems.");
  }
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

function draftIn({ draft, problems }: DraftReport): Draft {
  if (!draft) throw new FaultyFile(problems);
  return draft;
}

function freeTableKit({ kit }: Editor, { system }: Draft, what: string): SystemKit {
  const found = kit.systems.find((one) => one.system === system);
  if (found?.layout === Layout.FREE_TABLE) return found;
  throw new Error(`${what} is for a game with figures on a table, and this scenario is played on areas.`);
}

async function ticketFor({ connection }: Editor, kind: FileKind, square = 0): Promise<Ticket> {
  const value = { kind, square, clubSecret: clubSecret.current.peek() };
  return (await connection.request({ case: "requestTicket", value })).value;
}

/** The name of a picture that its file asks for, and that has not been uploaded. */
export function missingPicture({ table }: Draft): string | undefined {
  return table?.backdrop?.picture === "" ? table.backdrop.fileName : undefined;
}

export async function readScenario(editor: Editor, file: Blob): Promise<Reading> {
  refuseIfLarger(file, SCENARIO_BYTES, "A scenario’s file");

  const report = await editor.ask({ case: "readScenarioFile", value: { file: await bytesOf(file) } });
  return { draft: draftIn(report), notes: report.notes, problems: report.problems };
}

export async function readRoster(editor: Editor, before: Reading, file: Blob): Promise<Reading> {
  freeTableKit(editor, before.draft, "A roster");
  refuseIfLarger(file, ROSTER_BYTES, "A roster");

  const report = await editor.ask({ case: "readRoster", value: { draft: before.draft, file: await bytesOf(file) } });
  const inRows = report.problems.filter(({ line }) => line > 0);
  if (inRows.some(({ warning }) => !warning)) throw new FaultyFile(report.problems);

  const remarks = inRows.map(({ text }) => text);
  return { ...before, draft: draftIn(report), notes: [...before.notes, ...report.notes, ...remarks] };
}

export async function readMap(
  editor: Editor,
  before: Reading,
  file: File,
  square: number,
  watcher: UploadWatcher,
): Promise<Reading> {
  const kit = freeTableKit(editor, before.draft, "A map");
  const ticket = await ticketFor(editor, FileKind.MAP, square);
  refuseIfLarger(file, ticket.mostBytes, "A map");

  const { table, notes } = await postFile(ticket, file, "importedMap", watcher);
  const draft = revised(before.draft, (copy) => table && moveToTable(copy, kit, table));
  const kept = draft.sides.some(({ pieces }) => pieces.length > 0) ? ["Your forces were kept."] : [];
  return { ...before, draft, notes: [...before.notes, ...notes, ...kept] };
}

/** A picture that the draft's file named lies where the file says. Any other is laid over the middle of the table. */
export async function readPicture(
  editor: Editor,
  before: Reading,
  file: File,
  watcher: UploadWatcher,
): Promise<Reading> {
  const awaited = missingPicture(before.draft) !== undefined;
  if (!awaited) freeTableKit(editor, before.draft, "A picture");
  refuseIfLarger(file, PICTURE_BYTES, "A picture");

  const prepared = await (awaited ? untouchedIfClean(file) : redrawn(file));
  const stored = await postFile(await ticketFor(editor, FileKind.PICTURE), prepared, "storedPicture", watcher);
  const { picture, mediaType, pixelsWide, pixelsHigh } = stored;

  const draft = revised(before.draft, ({ table }) => {
    if (table?.backdrop && awaited) {
      table.backdrop.picture = picture;
      if (prepared !== file) table.backdrop.fileName = pictureName(table.backdrop.fileName, mediaType);
    } else if (table) {
      const scale = Math.max(table.width / pixelsWide, table.depth / pixelsHigh);
      const [width, depth] = [Math.round(pixelsWide * scale), Math.round(pixelsHigh * scale)];
      const corner = { x: Math.round((table.width - width) / 2), y: Math.round((table.depth - depth) / 2) };
      table.backdrop = create(BackdropSchema, {
        picture,
        fileName: pictureName(file.name, mediaType),
        corner,
        width,
        depth,
      });
    }
  });
  return { ...before, draft };
}
