// The editor's requests, which the server takes only after an OpenEditor on the same line.
import { create, toBinary } from "@bufbuild/protobuf";

import { RefusalCode, RequestSchema } from "../../generated/wire/envelope_pb";
import type { EditorKit } from "../../generated/wire/library_pb";
import { clubSecret } from "../club/saved-links";
import { type Connection, isRefusal, OfflineError } from "../net/connection";
import type { ReplyBody, ReplyTo, RequestBody } from "../net/messages";

export type Answer<Body extends RequestBody> = ReplyTo<Body> extends { value: infer Value } ? Value : never;

const RETRY_MS = 700;
const LARGEST_ID = 2 ** 32 - 1;

const opened = new WeakMap<Connection, Promise<EditorKit>>();

/** Sends OpenEditor, unless this line has had one. */
export function openEditor(connection: Connection): Promise<EditorKit> {
  const known = opened.get(connection);
  if (known) return known;

  const forget = (): void => {
    stopWatching();
    if (opened.get(connection) === kit) opened.delete(connection);
  };
  let wasOnline = false;
  const stopWatching = connection.status.subscribe((status) => {
    if (status === "online") wasOnline = true;
    else if (wasOnline) forget();
  });
  const kit = connection
    .request({ case: "openEditor", value: { clubSecret: clubSecret.current.peek() } })
    .then(({ value }) => value);

  kit.catch(forget);
  opened.set(connection, kit);
  return kit;
}

/** Rejects if the line is down or drops. */
export async function askEditor<Body extends RequestBody>(connection: Connection, body: Body): Promise<Answer<Body>> {
  const { requestBytes } = await openEditor(connection);

  // The server would drop the line without a word.
  const { length } = toBinary(RequestSchema, create(RequestSchema, { id: LARGEST_ID, body }));
  if (length > requestBytes) {
    throw new Error(`That is too large: ${kilobytes(length)}, where the most is ${kilobytes(requestBytes)}.`);
  }

  const reply: ReplyBody = await connection.request(body);
  return reply.value as Answer<Body>;
}

/** Tries again for as long as the line is down or the server is busy, and `wanted` holds. */
export async function untilAnswered<Value>(ask: () => Promise<Value>, wanted = (): boolean => true): Promise<Value> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof OfflineError) && !isRefusal(error, RefusalCode.TRY_LATER)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (!wanted()) throw error;
    }
  }
}

function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1024).toLocaleString("en-GB")} KB`;
}
