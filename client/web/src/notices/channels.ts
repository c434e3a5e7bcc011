import { NoticeChannel } from "../../generated/wire/notices_pb";

export interface ChannelWords {
  channel: NoticeChannel;
  title: string;
  /** The label of its address, and where a member finds that. */
  address: string;
  help: string;
}

export const CHANNELS: readonly ChannelWords[] = [
  {
    channel: NoticeChannel.EMAIL,
    title: "By e-mail",
    address: "Your e-mail address",
    help: "No other member is shown it.",
  },
  {
    channel: NoticeChannel.DISCORD,
    title: "In Discord",
    address: "The webhook's address",
    help: "In Discord, open the channel's settings, then Integrations and Webhooks. Make one, and copy its URL.",
  },
  {
    channel: NoticeChannel.SLACK,
    title: "In Slack",
    address: "The webhook's address",
    help: "In Slack, add an incoming webhook to a channel, and copy its URL.",
  },
  {
    channel: NoticeChannel.NTFY,
    title: "On my phone, with the ntfy app",
    address: "The topic's address",
    help: "In the app, subscribe to a topic with a name that nobody would guess. Its address ends with that name.",
  },
  {
    channel: NoticeChannel.JSON,
    title: "As JSON, to a program of mine",
    address: "The program's address",
    help: "Each notice is one POST. The manual lists its fields.",
  },
];
