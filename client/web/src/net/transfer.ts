// Files travel over HTTP, each on a ticket that the socket gives.
import { fromBinary } from "@bufbuild/protobuf";

import { ReplySchema } from "../../generated/wire/envelope_pb";
import type { Ticket } from "../../generated/wire/record_pb";
import { OfflineError, RefusedError, type ReplyBody, type ReplyCase, type ReplyValue } from "./messages";

const TOO_LARGE = 413;
export const MEGABYTE = 2 ** 20;

export interface UploadWatcher {
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

/** `what` begins a sentence: "A map". */
export function refuseIfLarger(file: Blob, mostBytes: number, what: string): void {
  if (file.size <= mostBytes) return;

  const size = Math.ceil((10 * file.size) / MEGABYTE) / 10;
  throw new Error(`${what} can have ${Math.floor(mostBytes / MEGABYTE)} MB at most. This one has ${size} MB.`);
}

function fileAddress(): URL {
  return new URL("file", location.href);
}

/** Throws if it is a refusal, or came from a proxy and not from the server. */
function replyIn(status: number, mediaType: string | null, contents: ArrayBuffer): ReplyBody {
  if (mediaType !== "application/x-protobuf") {
    const cause = status === TOO_LARGE ? "takes no file so large" : `gave error ${status}`;
    throw new Error(`The web server in front of Sandtable ${cause}. Tell whoever runs it.`);
  }

  const { body } = fromBinary(ReplySchema, new Uint8Array(contents));
  if (body.case === "refusal") throw new RefusedError(body.value.code, body.value.reason);
  return body;
}

export async function getFile(ticket: Ticket): Promise<Blob> {
  const response = await fetch(fileAddress(), { headers: { Authorization: `Bearer ${ticket.secret}` } }).catch(() => {
    throw new OfflineError();
  });

  if (!response.ok) replyIn(response.status, response.headers.get("Content-Type"), await response.arrayBuffer());
  return response.blob();
}

export async function postFile<Case extends ReplyCase>(
  ticket: Ticket,
  file: Blob,
  expected: Case,
  { onProgress, signal }: UploadWatcher = {},
): Promise<ReplyValue<Case>> {
  signal?.throwIfAborted();

  // Unlike fetch, it tells how much has been sent.
  const request = new XMLHttpRequest();
  request.open("POST", fileAddress());
  request.setRequestHeader("Authorization", `Bearer ${ticket.secret}`);
  request.responseType = "arraybuffer";
  request.upload.onprogress = ({ loaded }) => onProgress?.(loaded / file.size);
  signal?.addEventListener("abort", () => request.abort());

  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  signal?.throwIfAborted();
  if (request.status === 0) throw new OfflineError();

  const reply = replyIn(request.status, request.getResponseHeader("Content-Type"), request.response as ArrayBuffer);
  if (reply.case !== expected) throw new Error("The server's answer makes no sense to this page.");
  return reply.value as ReplyValue<Case>;
}
