import { computed, type ReadonlySignal, signal } from "@preact/signals";

import type { Member } from "../../../generated/wire/club_pb";
import { Channel, type ChatLine } from "../../../generated/wire/play_pb";
import { seatsOf } from "../company/seating";
import { chatRead } from "../state/preferences";
import { channelOf, type WatchedGame } from "../state/watched-game";

/** A channel that the viewer can write in. */
export interface Conversation {
  readonly key: string;
  readonly channel: Channel;
  readonly side?: number;
  readonly member?: string;
  /** "Blue", and who reads it: "Only Blue and the umpire can read this." */
  readonly name: string;
  readonly readers: string;
  readonly placeholder: string;
}

const TABLE: Conversation = {
  key: channelOf({ channel: Channel.UNSPECIFIED }),
  channel: Channel.UNSPECIFIED,
  name: "Table",
  readers: "Everyone can read this.",
  placeholder: "Message the table",
};

/** The chat's channels: which is open, what is unread, and what is half typed in each. */
export class Conversations {
  private readonly chosen = signal(TABLE.key);
  private readonly halfTyped = signal<Readonly<Record<string, string | undefined>>>({});

  readonly all = computed<readonly Conversation[]>(() => [TABLE, ...this.ofSides(), ...this.withUmpire()]);
  readonly open = computed(() => this.all.value.find(({ key }) => key === this.chosen.value) ?? TABLE);

  /** Each channel keeps its own, so that words meant for one are never sent to another. */
  readonly unsaid = computed(() => this.halfTyped.value[this.open.value.key] ?? "");

  constructor(
    private readonly gameId: string,
    private readonly game: WatchedGame,
    private readonly viewer: ReadonlySignal<Member | undefined>,
  ) {}

  choose(key: string): void {
    this.chosen.value = key;
  }

  type({ key }: Conversation, change: (typed: string) => string): void {
    this.halfTyped.value = { ...this.halfTyped.value, [key]: change(this.halfTyped.value[key] ?? "") };
  }

  linesOf(key: string): ChatLine[] {
    return this.game.chat.value.filter((line) => channelOf(line) === key);
  }

  unreadIn(conversations: readonly Conversation[]): number {
    return conversations.flatMap(({ key }) => {
      const read = chatRead.current.value[`${this.gameId}/${key}`] ?? 0;
      return this.linesOf(key).filter(({ number }) => number > read);
    }).length;
  }

  markRead(conversation: Conversation): void {
    const { key } = conversation;
    if (this.unreadIn([conversation]) > 0) {
      chatRead.update((read) => ({ ...read, [`${this.gameId}/${key}`]: this.linesOf(key).at(-1)?.number }));
    }
  }

  private ofSides(): Conversation[] {
    const { game } = this;
    const sides = game.isUmpire.value ? [...(game.snapshot.value?.scenario?.sides.keys() ?? [])] : game.ownSides.value;

    return sides.flatMap((side) => {
      const channel = Channel.SIDE;
      const key = channelOf({ channel, channelSide: side });
      const name = game.sideName(side);
      const readers = `Only ${name} and ${game.hasUmpire.value ? "the" : "any"} umpire can read this.`;

      const players = new Set(seatsOf(game, side).flatMap(({ holder }) => holder?.id ?? []));
      const wanted = players.size > 1 || game.hasUmpire.value || this.linesOf(key).length > 0;
      return wanted ? [{ key, channel, side, name, readers, placeholder: `Message ${name} only` }] : [];
    });
  }

  private withUmpire(): Conversation[] {
    const { game } = this;
    const viewer = this.viewer.value;
    if (!viewer || !game.hasUmpire.value || game.ownSeats.value.length === 0) return [];
    if (!game.isUmpire.value) return [privately(viewer, "Umpire", "the umpire")];

    const known = [
      ...game.chat.value.map((line) => line.channelMember),
      ...game.seats.value.map((seat) => seat.holder),
    ];
    const members = new Map(
      known.flatMap((member) => (member && member.id !== viewer.id ? [[member.id, member]] : [])),
    );
    return [...members.values()].map((member) => privately(member, member.name, member.name));
  }
}

function privately(member: Member, name: string, reader: string): Conversation {
  const channel = Channel.UMPIRE;
  return {
    key: channelOf({ channel, channelMember: member }),
    channel,
    member: member.id,
    name,
    readers: `Only you and ${reader} can read this.`,
    placeholder: `Message ${reader} only`,
  };
}
