// Files travel over HTTP, each on a ticket that the socket gives.
import { fromBinary } from "@bufbuild/protobuf";

import type { Invitations } from "../../../generated/wire/club_pb";
import { type Reply, ReplySchema } from "../../../generated/wire/envelope_pb";
import { FileKind, type Ticket } from "../../../generated/wire/record_pb";
import { type Connection, explain, RefusedError } from "../../net/connection";
import { OfflineError } from "../../net/messages";
import { saveFile } from "../../ui/save-file";

const TOO_LARGE = 413;

async function redeem(ticket: Ticket, body?: Blob): Promise<Response> {
  const request = { method: body ? "POST" : "GET", headers: { Authorization: `Bearer ${ticket.secret}` }, body };

  return fetch(new URL("file", location.href), request).catch(() => {
    throw new OfflineError();
  });
}

/** Throws if it is a refusal, or came from a proxy and not from the server. */
async function replyIn(response: Response): Promise<Reply["body"]> {
  if (response.headers.get("Content-Type") !== "application/x-protobuf") {
    const cause = response.status === TOO_LARGE ? "takes no file so large" : `gave error ${response.status}`;
    throw new Error(`The web server in front of Sandtable ${cause}. Tell whoever runs it.`);
  }

  const { body } = fromBinary(ReplySchema, new Uint8Array(await response.arrayBuffer()));
  if (body.case === "refusal") throw new RefusedError(body.value.code, body.value.reason);
  return body;
}

export interface WantedFile {
  kind: FileKind;
  battle?: number;
}

/** Of the game that the connection watches. */
export async function fetchFile(connection: Connection, wanted: WantedFile): Promise<{ name: string; contents: Blob }> {
  const ticket = (await connection.request({ case: "requestTicket", value: wanted })).value;
  const response = await redeem(ticket);
  if (!response.ok) await replyIn(response);

  return { name: ticket.fileName, contents: await response.blob() };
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
    if (file.size > ticket.mostBytes) {
      throw new Error(`An exported game can have ${Math.floor(ticket.mostBytes / 2 ** 20)} MB at most.`);
    }

    const reply = await replyIn(await redeem(ticket, file));
    if (reply.case !== "invitations") throw new Error("The server's answer makes no sense to this page.");
    return reply.value;
  } catch (error) {
    // It may have been stored just before the line dropped.
    if (error instanceof OfflineError) throw error;
    throw new Error(`Nothing was imported from ${file.name}. ${explain(error)}`);
  }
}
