// The timing of reconnection, on a fake clock. The browser tests cover it over real sockets.
import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { RefusalCode, ReplySchema, RequestSchema, type Request } from "../../client/web/generated/wire/envelope_pb";
import { Connection, OfflineError } from "../../client/web/src/net/connection";

type Body = MessageInitShape<typeof ReplySchema>["body"];

const WELCOME: Body = { case: "welcome", value: { member: { id: "1", name: "Bob" } } };
const DONE: Body = { case: "done", value: {} };
const SAY = { case: "say", value: { id: "12345678", text: "Hello" } } as const;

let sockets: FakeSocket[];
let page: EventTarget;

class FakeSocket {
  static readonly OPEN = 1;
  static readonly CLOSING = 2;
  readyState = 0;
  bufferedAmount = 0;
  requests: Request[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (message: { data: Uint8Array }) => void;

  constructor(readonly address: string) {
    sockets.push(this);
  }

  send(frame: Uint8Array): void {
    this.requests.push(fromBinary(RequestSchema, frame));
  }

  close(): void {
    this.readyState = 3;
  }
}

function latest(): FakeSocket {
  const socket = sockets.at(-1);
  if (!socket) throw new Error("No socket was opened");
  return socket;
}

function sent(): unknown[] {
  return latest().requests.map(({ body }) => body.case);
}

function refusal(code: RefusalCode): Body {
  return { case: "refusal", value: { code, reason: "No." } };
}

async function answer(body: Body): Promise<void> {
  const id = latest().requests.at(-1)?.id;
  latest().onmessage?.({ data: toBinary(ReplySchema, create(ReplySchema, { id, body })) });
  await vi.advanceTimersByTimeAsync(0);
}

async function accept(reply: Body = WELCOME): Promise<void> {
  latest().readyState = FakeSocket.OPEN;
  latest().onopen?.();
  await answer(reply);
}

async function connect(reply?: Body): Promise<Connection> {
  const connection = new Connection(() => "secret");
  await accept(reply);
  return connection;
}

beforeEach(() => {
  sockets = [];
  page = new EventTarget();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", new URL("https://club.example/games/#game=1"));
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the socket is beside the page, under its sub-path", async () => {
  await connect();
  expect(latest().address).toBe("wss://club.example/games/ws");
});

test("a request is sent again on a new line, after the listeners have had their turn", async () => {
  const connection = await connect();
  connection.onOnline(() => void connection.request({ case: "watch", value: {} }));
  const said = connection.requestUntilAnswered(SAY);

  latest().onclose?.();
  await vi.advanceTimersByTimeAsync(250);
  await accept();

  expect(sent()).toEqual(["hello", "watch", "say"]);
  await answer(DONE);
  expect((await said).case).toBe("done");
});

test("a request on a socket that has begun to close waits for a new line, and does not spin", async () => {
  const connection = await connect();
  const attempts = vi.spyOn(connection, "request");
  const original = Connection.prototype.request.bind(connection);
  attempts.mockImplementation((body) =>
    attempts.mock.calls.length > 100 ? Promise.reject(new Error("It spins.")) : original(body),
  );

  latest().readyState = FakeSocket.CLOSING;
  const said = connection.requestUntilAnswered(SAY);
  await vi.advanceTimersByTimeAsync(250);
  await accept();
  await answer(DONE);

  expect((await said).case).toBe("done");
  expect(sockets).toHaveLength(2);
  expect(attempts).toHaveBeenCalledTimes(2);
});

test("a request is sent again after TRY_LATER, and not after another refusal", async () => {
  const connection = await connect();
  const outcome = connection.requestUntilAnswered(SAY).catch((error: unknown) => error);

  await answer(refusal(RefusalCode.TRY_LATER));
  await vi.advanceTimersByTimeAsync(250);
  await answer(refusal(RefusalCode.ILLEGAL));

  expect(await outcome).toMatchObject({ code: RefusalCode.ILLEGAL, reason: "No." });
  expect(sent()).toEqual(["hello", "say", "say"]);
});

test("a quiet line is pinged, and a silent one is given up", async () => {
  const connection = await connect();

  await vi.advanceTimersByTimeAsync(15_000);
  await answer(DONE);
  await vi.advanceTimersByTimeAsync(24_999);
  expect(sent()).toEqual(["hello", "ping", "ping"]);
  expect(connection.status.value).toBe("online");

  await vi.advanceTimersByTimeAsync(1);
  expect(connection.status.value).toBe("offline");
  await expect(connection.request(SAY)).rejects.toBeInstanceOf(OfflineError);
});

test("a line is kept while a large request is still going out, or a slow one is being worked on", async () => {
  const connection = await connect();
  connection.request(SAY).catch(() => undefined);

  for (let unsent = 30; unsent >= 0; unsent--) {
    latest().bufferedAmount = unsent;
    await vi.advanceTimersByTimeAsync(1_000);
  }
  for (let pings = 0; pings < 3; pings++) {
    await answer(DONE);
    await vi.advanceTimersByTimeAsync(5_000);
  }
  expect(sockets).toHaveLength(1);

  await vi.advanceTimersByTimeAsync(5_000);
  expect(connection.status.value).toBe("offline");
});

test("it tries again at once when the network comes back", async () => {
  await connect();
  latest().onclose?.();
  page.dispatchEvent(new Event("online"));
  expect(sockets).toHaveLength(2);

  await vi.advanceTimersByTimeAsync(5_000);
  expect(sockets).toHaveLength(2);
});

test("a secret that the server does not know leaves a newcomer, online", async () => {
  const connection = await connect(refusal(RefusalCode.BAD_LINK));
  expect(latest().requests[1]?.body.value).toMatchObject({ memberSecret: "" });

  await answer({ case: "welcome", value: {} });
  expect([connection.status.value, connection.member.value]).toEqual(["online", undefined]);
});

test("a page that the server has outgrown knows it", async () => {
  expect((await connect(refusal(RefusalCode.WRONG_PROTOCOL))).outdated.value).toBe(true);
});
