import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { explain } from "../../net/connection";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import type { Session } from "../session";

export function Chat({ session }: { session: Session }): JSX.Element {
  const { unsaid } = session;
  const [problem, setProblem] = useState<string>();

  function send(event: Event): void {
    event.preventDefault();
    const text = unsaid.value.trim();
    if (!text) return;

    unsaid.value = "";
    setProblem(undefined);
    session.line.say(text).catch((error) => {
      setProblem(explain(error));
      unsaid.value = `${text} ${unsaid.value}`.trim();
    });
  }

  return (
    <div class="chat">
      <div class="chat-lines from-bottom" role="log" aria-label="Chat" tabIndex={0} data-scrolls>
        <div>
          {session.game.chat.value.map(({ number, name, side, text }) => (
            <p key={number}>
              <b class={side === undefined ? "" : `side-${side}`}>
                <bdi>{name}</bdi>
              </b>{" "}
              <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      </div>
      <Problem text={problem} />
      <form class="row" onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Message the table"
          autocomplete="off"
          enterkeyhint="send"
          value={unsaid.value}
          onInput={(event) => (unsaid.value = event.currentTarget.value)}
        />
        <button class="square" aria-label="Send">
          <Icon name="send" />
        </button>
      </form>
    </div>
  );
}
