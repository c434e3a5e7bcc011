import { create, fromBinary, toBinary } from "@bufbuild/protobuf";

import { ReplySchema, RequestSchema } from "../../generated/wire/envelope_pb";
import type { View } from "../../generated/wire/view_pb";
import { restoreKept } from "./kept";
import { OfflineError, RefusedError, type ReplyBody, type ReplyTo, type RequestBody } from "./messages";

const QUIET_BEFORE_PING_MS = 15_000;
const REPLY_LIMIT_MS = 10_000;

interface LineEvents {
  opened(): void;
  pushed(body: ReplyBody): void;
  dropped(): void;
}

interface Waiter {
  resolve(body: ReplyBody): void;
  reject(error: Error): void;
}

/** One WebSocket, from opening to dropping. It pairs replies with requests, and drops itself when it falls silent. */
export class Line {
  private readonly socket: WebSocket;
  private readonly waiters = new Map<number, Waiter>();
  private dropped = false;
  private lastId = 0;
  private lastView?: View;
  /** Since it last heard anything. */
  private pinged = false;
  private pingTimer?: ReturnType<typeof setTimeout>;
  private dropTimer?: ReturnType<typeof setTimeout>;

  constructor(
    address: string,
    private readonly events: LineEvents,
  ) {
    this.socket = new WebSocket(address);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      this.heard();
      events.opened();
    };
    this.socket.onmessage = (message: MessageEvent<ArrayBuffer>) => this.receive(message.data);
    this.socket.onclose = () => this.drop();
    this.expectWord();
  }

  request<Body extends RequestBody>(body: Body): Promise<ReplyTo<Body>> {
    // A socket that is closing may be slow to say so. Until it is dropped, callers would try it again without a pause.
    if (this.socket.readyState > WebSocket.OPEN) this.drop();
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.reject(new OfflineError());

    const id = ++this.lastId;
    this.socket.send(toBinary(RequestSchema, create(RequestSchema, { id, body })));
    this.expectWord();
    const reply = new Promise<ReplyBody>((resolve, reject) => this.waiters.set(id, { resolve, reject }));
    return reply as Promise<ReplyTo<Body>>;
  }

  /** Any answer shows that the line is alive, and silence drops it, so the outcome needs no handling. */
  ping(): void {
    this.pinged = true;
    this.request({ case: "ping", value: {} }).catch(() => undefined);
  }

  /** It does not wait for the closing handshake, which a dead line would never finish. */
  drop(): void {
    if (this.dropped) return;

    this.dropped = true;
    clearTimeout(this.pingTimer);
    clearTimeout(this.dropTimer);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();

    this.events.dropped();
    for (const waiter of this.waiters.values()) waiter.reject(new OfflineError());
    this.waiters.clear();
  }

  private receive(frame: ArrayBuffer): void {
    const { id, body } = fromBinary(ReplySchema, new Uint8Array(frame));
    const waiter = this.waiters.get(id);
    this.waiters.delete(id);
    this.heard();
    this.followView(body);

    if (!waiter) this.events.pushed(body);
    else if (body.case === "refusal") waiter.reject(new RefusedError(body.value.code, body.value.reason));
    else waiter.resolve(body);
  }

  /** Here, because an update builds on the last one sent, whether or not anything has made use of that. */
  private followView(body: ReplyBody): void {
    if (body.case === "snapshot") {
      this.lastView = body.value.update?.view;
    } else if (body.case === "update") {
      restoreKept(body.value, this.lastView);
      this.lastView = body.value.view;
    }
  }

  private heard(): void {
    this.pinged = false;
    clearTimeout(this.dropTimer);
    this.dropTimer = undefined;
    if (this.waiters.size > 0) this.expectWord();

    clearTimeout(this.pingTimer);
    this.pingTimer = setTimeout(() => this.ping(), QUIET_BEFORE_PING_MS);
  }

  private expectWord(): void {
    this.dropTimer ??= setTimeout(() => this.lastCall(), REPLY_LIMIT_MS / 2);
  }

  /** A large draft may be slow to go out or to be checked, and neither means that the line is dead. */
  private lastCall(): void {
    const unsent = this.socket.bufferedAmount;
    if (!this.pinged) this.ping();

    this.dropTimer = setTimeout(
      () => (this.socket.bufferedAmount < unsent ? this.lastCall() : this.drop()),
      REPLY_LIMIT_MS / 2,
    );
  }
}
