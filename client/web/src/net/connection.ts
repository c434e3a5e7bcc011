import { batch, signal, type Signal } from "@preact/signals";

import type { Member, Welcome } from "../../generated/wire/club_pb";
import { RefusalCode } from "../../generated/wire/envelope_pb";
import { Line } from "./line";
import {
  OfflineError,
  RefusedError,
  type ReplyBody,
  type ReplyCase,
  type ReplyTo,
  type ReplyValue,
  type RequestBody,
} from "./messages";

export { explain, OfflineError, RefusedError } from "./messages";
export type { ReplyBody, RequestBody } from "./messages";
export { randomId } from "./random";

export type Status = "connecting" | "online" | "offline";

const PROTOCOL = 1;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5_000;

/** The page's line to the server. It says Hello on each new socket, and reconnects by itself. */
export class Connection {
  /** "connecting" until the first attempt ends; then "offline" for as long as the line is down. */
  readonly status: Signal<Status> = signal("connecting");
  readonly member: Signal<Member | undefined> = signal(undefined);

  /** The end of the member's holiday, in seconds since 1970, or 0. */
  readonly holidayUntil: Signal<number> = signal(0);

  /** The server has been upgraded past this page, which must be loaded again. */
  readonly outdated: Signal<boolean> = signal(false);

  private line?: Line;
  private pageVersion = "";
  private failures = 0;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private readonly pushListeners = new Set<(body: ReplyBody) => void>();
  private readonly onlineListeners = new Set<() => void>();
  private awaitingLine: (() => void)[] = [];

  constructor(private readonly memberSecret: () => string) {
    addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.wake();
    });
    this.connect();
  }

  /** Rejects with a RefusedError, or with an OfflineError if the line is down or drops. */
  async request<Body extends RequestBody>(body: Body): Promise<ReplyTo<Body>> {
    if (this.status.peek() === "connecting") await this.nextAttempt();
    if (!this.line || this.status.peek() !== "online") throw new OfflineError();

    const reply: ReplyBody = await this.line.request(body);
    if (reply.case === "welcome") this.takeWelcome(reply.value);
    return reply as ReplyTo<Body>;
  }

  /** For a request that does no harm when sent twice. It rejects only with a lasting refusal. */
  async requestUntilAnswered<Body extends RequestBody>(body: Body): Promise<ReplyTo<Body>> {
    for (let refusals = 0; ; ) {
      try {
        return await this.request(body);
      } catch (error) {
        if (isRefusal(error, RefusalCode.TRY_LATER)) await pause(retryDelay(refusals++));
        else if (!(error instanceof OfflineError)) throw error;
        else if (this.status.peek() !== "online") await this.nextAttempt();
      }
    }
  }

  /** For messages that nobody asked for. Returns the way to stop listening. */
  onPush(listener: (body: ReplyBody) => void): () => void {
    this.pushListeners.add(listener);
    return () => this.pushListeners.delete(listener);
  }

  /** The same, for those of one kind. */
  on<Case extends ReplyCase>(kind: Case, listener: (value: ReplyValue<Case>) => void): () => void {
    return this.onPush((body) => {
      if (body.case === kind) listener(body.value as ReplyValue<Case>);
    });
  }

  /** Fires after each Hello, before anything is sent again; not for a line that is already up. */
  onOnline(listener: () => void): () => void {
    this.onlineListeners.add(listener);
    return () => this.onlineListeners.delete(listener);
  }

  /** Starts afresh, as whoever's secret is saved now. */
  reconnect(): void {
    batch(() => {
      this.line?.drop();
      this.status.value = "connecting";
    });
    this.connect();
  }

  private connect(): void {
    clearTimeout(this.retryTimer);

    const line: Line = new Line(socketAddress(), {
      opened: () => void this.greet(line),
      pushed: (body) => this.pushListeners.forEach((listener) => listener(body)),
      dropped: () => this.retryLater(),
    });
    this.line = line;
  }

  private async greet(line: Line): Promise<void> {
    let welcome: Welcome;

    try {
      welcome = await hello(line, this.memberSecret());
    } catch (error) {
      if (isRefusal(error, RefusalCode.WRONG_PROTOCOL)) this.outdated.value = true;
      if (this.line === line) line.drop();
      return;
    }

    this.failures = 0;
    batch(() => {
      this.takeWelcome(welcome);
      this.status.value = "online";
    });
    [...this.onlineListeners].forEach((listener) => listener());
    this.endAttempt();
  }

  private takeWelcome({ member, holidayUntil, pageVersion }: Welcome): void {
    this.pageVersion ||= pageVersion;
    if (pageVersion !== "") this.outdated.value = pageVersion !== this.pageVersion;

    this.member.value = member;
    this.holidayUntil.value = holidayUntil;
  }

  private retryLater(): void {
    this.line = undefined;
    this.status.value = "offline";
    this.retryTimer = setTimeout(() => this.connect(), retryDelay(this.failures++));
    this.endAttempt();
  }

  /** A tablet that wakes, or finds its network again, should not wait for a timer to learn how the line is. */
  private wake(): void {
    if (!this.line) this.connect();
    else if (this.status.peek() === "online") this.line.ping();
  }

  private nextAttempt(): Promise<void> {
    return new Promise((resolve) => this.awaitingLine.push(resolve));
  }

  private endAttempt(): void {
    this.awaitingLine.forEach((resume) => resume());
    this.awaitingLine = [];
  }
}

export function isRefusal(error: unknown, code: RefusalCode): error is RefusedError {
  return error instanceof RefusedError && error.code === code;
}

/** Asks, on a line of its own, whose personal link this is. Nobody's, if the link is wrong or has been replaced. */
export function whoHolds(secret: string): Promise<Member | undefined> {
  return new Promise((resolve, reject) => {
    const line: Line = new Line(socketAddress(), {
      opened: () =>
        void hello(line, secret)
          .then(({ member }) => resolve(member), reject)
          .finally(() => line.drop()),
      pushed: () => undefined,
      dropped: () => reject(new OfflineError()),
    });
  });
}

/** Someone whose secret is no longer known comes in as a newcomer, so that an invitation still works for him. */
async function hello(line: Line, memberSecret: string): Promise<Welcome> {
  try {
    return (await line.request({ case: "hello", value: { protocol: PROTOCOL, memberSecret } })).value;
  } catch (error) {
    if (memberSecret !== "" && isRefusal(error, RefusalCode.BAD_LINK)) return hello(line, "");
    throw error;
  }
}

function socketAddress(): string {
  return new URL("ws", location.href).href.replace(/^http/, "ws");
}

/** Spread out, so that a restarted server is not met by everyone at once. */
function retryDelay(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
