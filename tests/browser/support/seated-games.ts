// A game with several seats a side, bots or an umpire, made without going through the form.
import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import type { BrowserContextOptions, Page } from "playwright-core";

import type { SeatPlanSchema } from "../../../client/web/generated/wire/club_pb";
import { ReplySchema, RequestSchema } from "../../../client/web/generated/wire/envelope_pb";
import { openDevice, TABLET } from "./browser";
import { joinGame } from "./games";
import type { HouseRules } from "./house-games";
import type { Server } from "./server";

/** Unless it is a bot's, a player takes it, on a tablet unless he has another device. */
export type Sitting = Pick<MessageInitShape<typeof SeatPlanSchema>, "side" | "umpire" | "bot"> & {
  /** If it is not to be the seat's key. */
  name?: string;
  device?: BrowserContextOptions;
};

/** Runs in the page, which has the WebSocket that Node lacks. Gives the reply to the last request. */
async function exchange(requests: number[][]): Promise<number[]> {
  const socket = new WebSocket(new URL("ws", location.href.replace("http", "ws")));
  socket.binaryType = "arraybuffer";
  await new Promise((opened) => (socket.onopen = opened));

  let reply = new ArrayBuffer(0);
  for (const request of requests) {
    socket.send(new Uint8Array(request));
    reply = await new Promise((replied) => (socket.onmessage = ({ data }) => replied(data as ArrayBuffer)));
  }
  socket.close();
  return [...new Uint8Array(reply)];
}

/** Gives each player's page under his seat's key. The first seat of a side is its leader's. */
export async function startSeatedGame<Key extends string>(
  server: Server,
  scenario: string,
  plan: Record<Key, Sitting>,
  rules: HouseRules = {},
): Promise<Record<Key, Page>> {
  const sittings = Object.entries<Sitting>(plan).map(([key, sitting]) => ({ key, name: key, ...sitting }));
  const players = sittings.filter(({ bot }) => !bot);
  const pages = await Promise.all(players.map(({ device = TABLET }) => openDevice(device)));

  const clubSecret = server.clubLink.split("=")[1];
  const seats = sittings.map(({ side, umpire, bot }) => ({ side, umpire, bot }));
  const settings = Object.entries(rules).map(([name, value]) => ({ name, value: String(value) }));
  const requests = [
    create(RequestSchema, { id: 1, body: { case: "hello", value: { protocol: 1 } } }),
    create(RequestSchema, { id: 2, body: { case: "createGame", value: { clubSecret, scenario, seats, settings } } }),
  ].map((request) => [...toBinary(RequestSchema, request)]);

  await pages[0]?.goto(server.address);
  const { body } = fromBinary(ReplySchema, new Uint8Array((await pages[0]?.evaluate(exchange, requests)) ?? []));
  if (body.case !== "invitations") throw new Error(`The game was not created: ${JSON.stringify(body.value)}`);

  const { game, invitations } = body.value;
  const free = game?.seats.filter(({ bot }) => !bot) ?? [];
  await Promise.all(
    pages.map((page, index) => {
      const { name, side = 0, umpire = false } = players[index] ?? {};
      const place = free.findIndex((seat) => seat.umpire === umpire && (umpire || seat.side === side));
      const [seat] = free.splice(place, 1);
      const secret = invitations.find((invitation) => invitation.seat === seat?.id)?.secret;
      return joinGame(page, `${server.address}#join=${secret}`, name);
    }),
  );
  return Object.fromEntries(players.map(({ key }, index) => [key, pages[index]])) as Record<Key, Page>;
}
