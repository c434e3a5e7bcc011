import "./chat.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Channel, type ChatLine } from "../../../generated/wire/play_pb";
import { explain } from "../../net/connection";
import { onSubmit } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import type { Session } from "../session";
import type { Conversation } from "./conversations";

export function Unread({ count }: { count: number }): JSX.Element | null {
  return count > 0 ? (
    <span class="unread">
      {count} <span class="visually-hidden">new in the chat</span>
    </span>
  ) : null;
}

/** The umpire has a channel with each player, and they are too many for buttons. */
function PlayerChannels({ session, all }: { session: Session; all: readonly Conversation[] }): JSX.Element {
  const { conversations } = session;
  const open = all.find(({ key }) => key === conversations.open.value.key);

  return (
    <div class="channel-list" data-open={!!open}>
      <select
        aria-label="Talk to one player"
        value={open?.key ?? ""}
        onChange={(event) => conversations.choose(event.currentTarget.value)}
      >
        <option value="" disabled>
          Player
        </option>
        {all.map((conversation) => {
          const unread = conversations.unreadIn([conversation]);
          return (
            <option value={conversation.key}>
              {unread ? `${conversation.name} (${unread} new)` : conversation.name}
            </option>
          );
        })}
      </select>
      <Unread count={conversations.unreadIn(all)} />
    </div>
  );
}

function Channels({ session }: { session: Session }): JSX.Element {
  const { conversations, game } = session;
  const all = conversations.all.value;
  const listed = game.isUmpire.value ? all.filter(({ channel }) => channel === Channel.UMPIRE) : [];

  return (
    <div class="channels" role="group" aria-label="Whom to talk to">
      {all
        .filter((conversation) => !listed.includes(conversation))
        .map((conversation) => (
          <button
            aria-pressed={conversation.key === conversations.open.value.key}
            onClick={() => conversations.choose(conversation.key)}
          >
            <span>{conversation.name}</span>
            <Unread count={conversations.unreadIn([conversation])} />
          </button>
        ))}
      {listed.length > 0 && <PlayerChannels session={session} all={listed} />}
    </div>
  );
}

function Line({ line: { name, side, text, byUmpire } }: { line: ChatLine }): JSX.Element {
  return (
    <p>
      <b class={side === undefined || byUmpire ? "" : `side-${side}`}>
        {byUmpire && <span class="chat-umpire">Umpire</span>} <bdi>{name}</bdi>
      </b>{" "}
      <bdi>{text}</bdi>
    </p>
  );
}

function lookOf({ channel, side }: Conversation): string {
  if (channel === Channel.SIDE) return `chat-private side-${side}`;
  return channel === Channel.UMPIRE ? "chat-private" : "";
}

export function Chat({ session }: { session: Session }): JSX.Element {
  const { conversations } = session;
  const [problem, setProblem] = useState<string>();
  const open = conversations.open.value;
  const lines = conversations.linesOf(open.key);
  const several = conversations.all.value.length > 1;

  useEffect(() => conversations.markRead(open), [open.key, lines.at(-1)]);

  function send(): void {
    const text = conversations.unsaid.value.trim();
    if (!text) return;

    conversations.type(open, () => "");
    setProblem(undefined);
    session.line.say(text, open).catch((error) => {
      setProblem(explain(error));
      conversations.type(open, (typed) => `${text} ${typed}`.trim());
    });
  }

  return (
    <div class={`chat ${lookOf(open)}`}>
      {several && <Channels session={session} />}
      <div key={open.key} class="chat-lines from-bottom" role="log" aria-label="Chat" tabIndex={0} data-scrolls>
        <div>
          {lines.map((line) => (
            <Line key={line.number} line={line} />
          ))}
        </div>
      </div>
      <Problem text={problem} />
      {several && <p class="chat-readers">{open.readers}</p>}
      <form class="row" onSubmit={onSubmit(send)}>
        <input
          aria-label={open.placeholder}
          placeholder={open.placeholder}
          autocomplete="off"
          enterkeyhint="send"
          value={conversations.unsaid.value}
          onInput={({ currentTarget }) => conversations.type(open, () => currentTarget.value)}
        />
        <button class="square" aria-label="Send">
          <Icon name="send" />
        </button>
      </form>
    </div>
  );
}
