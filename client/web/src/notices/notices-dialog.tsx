import "./notices.css";

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

import { NoticeChannel, type NoticeSettings } from "../../generated/wire/notices_pb";
import type { Connection } from "../net/connection";
import { useAnswer, useTask } from "../net/hooks";
import { Dialog } from "../ui/dialog";
import { Choice, onSubmit } from "../ui/form";
import { Icon } from "../ui/icon";
import { Note, Problem } from "../ui/note";
import { CHANNELS } from "./channels";

// As limits::webhook_characters.
const ADDRESS_CHARACTERS = 500;

interface NoticesProps {
  connection: Connection;
  onClose: () => void;
}

export function NoticesDialog({ connection, onClose }: NoticesProps): JSX.Element {
  const { value: settings, problem } = useAnswer(connection, { case: "readNotices", value: {} });

  return (
    <Dialog title="Tell me when it is my move" onClose={onClose}>
      <Problem text={problem} />
      {settings?.available.length === 0 && (
        <Note>This club's server cannot send notices yet. Ask whoever runs it to set up e-mail or webhooks.</Note>
      )}
      {settings && settings.available.length > 0 && (
        <NoticesForm connection={connection} settings={settings} onClose={onClose} />
      )}
    </Dialog>
  );
}

function NoticesForm({ connection, settings, onClose }: NoticesProps & { settings: NoticeSettings }): JSX.Element {
  const [channel, setChannel] = useState(settings.channel);
  const [addresses, setAddresses] = useState<Partial<Record<NoticeChannel, string>>>({
    [settings.channel]: settings.address,
  });
  const [test, setTest] = useState<"sending" | "sent">();
  const task = useTask();
  const helpId = useId();

  const offered = CHANNELS.filter((words) => settings.available.includes(words.channel));
  const chosen = offered.find((words) => words.channel === channel);
  const address = addresses[channel] ?? "";
  const byMail = channel === NoticeChannel.EMAIL;
  const troubled = settings.trouble && !test && channel === settings.channel && address === settings.address;

  function choose(wanted: NoticeChannel): void {
    setChannel(wanted);
    setTest(undefined);
  }

  function type(text: string): void {
    setAddresses({ ...addresses, [channel]: text });
    setTest(undefined);
  }

  async function save(): Promise<void> {
    await connection.request({ case: "setNotices", value: chosen ? { channel, address } : {} });
  }

  async function sendTest(): Promise<void> {
    setTest("sending");
    await save();
    await connection.request({ case: "testNotice", value: {} });
    setTest("sent");
  }

  return (
    <form class="stack" noValidate onSubmit={onSubmit(() => task.run(() => save().then(onClose)))}>
      <p class="quiet">
        You get one message when a game has waited a few minutes for you, and one when a game ends. This holds for all
        your games.
      </p>

      <div class="field" role="radiogroup" aria-label="How to tell you">
        <Choice group="channel" chosen={!chosen} onChoose={() => choose(NoticeChannel.UNSPECIFIED)}>
          Do not tell me
        </Choice>
        {offered.map((words) => (
          <Choice key={words.channel} group="channel" chosen={words === chosen} onChoose={() => choose(words.channel)}>
            {words.title}
          </Choice>
        ))}
      </div>

      {chosen && (
        <div class="field">
          <label class="field">
            <b>{chosen.address}</b>
            <input
              inputMode={byMail ? "email" : "url"}
              autocomplete={byMail ? "email" : "off"}
              autocapitalize="off"
              spellcheck={false}
              maxLength={ADDRESS_CHARACTERS}
              aria-describedby={helpId}
              value={address}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </label>
          <p id={helpId} class="quiet">
            {chosen.help}
          </p>
        </div>
      )}

      {troubled && !task.problem && <Note>The last notice did not reach you. {settings.trouble}</Note>}
      <Problem text={task.problem} />
      <p class="notices-status" role="status">
        {test === "sending" && task.busy && "Sending…"}
        {test === "sent" && `Saved, and the test has gone.${byMail ? " If it does not come, look in your spam." : ""}`}
      </p>

      <div class="row notices-buttons">
        {chosen && (
          <button type="button" disabled={address.trim() === ""} onClick={() => task.run(sendTest)}>
            <Icon name="send" />
            Save and send a test
          </button>
        )}
        <button class="go" disabled={chosen && address.trim() === ""}>
          Save
        </button>
      </div>
    </form>
  );
}
