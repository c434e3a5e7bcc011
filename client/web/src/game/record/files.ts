import type { Invitations } from "../../../generated/wire/club_pb";
import { FileKind } from "../../../generated/wire/record_pb";
import { type Connection, explain, OfflineError } from "../../net/connection";
import { getFile, postFile, refuseIfLarger } from "../../net/transfer";
import { saveFile } from "../../ui/save-file";

export interface WantedFile {
  kind: FileKind;
  battle?: number;
}

/** Of the game that the connection watches. */
export async function fetchFile(connection: Connection, wanted: WantedFile): Promise<{ name: string; contents: Blob }> {
  const ticket = (await connection.request({ case: "requestTicket", value: wanted })).value;
  return { name: ticket.fileName, contents: await getFile(ticket) };
}

/** Gives the file's name. */
export async function download(connection: Connection, kind: FileKind): Promise<string> {
  const { name, contents } = await fetchFile(connection, { kind });
  saveFile(contents, name);
  return name;
}

export async function importGame(connection: Connection, clubSecret: string, file: File): Promise<Invitations> {
  try {
    const value = { kind: FileKind.IMPORT, clubSecret };
    const ticket = (await connection.request({ case: "requestTicket", value })).value;
    refuseIfLarger(file, ticket.mostBytes, "An exported game");
    return await postFile(ticket, file, "invitations");
  } catch (error) {
    // It may have been stored just before the line dropped.
    if (error instanceof OfflineError) throw error;
    throw new Error(`Nothing was imported from ${file.name}. ${explain(error)}`);
  }
}
