import type { ComponentChildren, JSX } from "preact";

import type { Draft } from "../../../generated/wire/draft_pb";
import { Icon } from "../../ui/icon";
import { SideMark } from "../../ui/side-mark";
import { TextField } from "../fields";
import type { EditorProps } from "../layout";
import { sideName } from "./forces";

// As limits::summary_characters and briefing_characters.
const SUMMARY_CHARACTERS = 100;
const BRIEFING_CHARACTERS = 4000;

interface PassageProps {
  text: string;
  rows: number;
  placeholder: string;
  onChange: (text: string) => void;
  children: ComponentChildren;
}

/** A longer text is not cut short as it is pasted, which would lose its end unseen. */
function Passage({ text, rows, placeholder, onChange, children }: PassageProps): JSX.Element {
  const over = [...text].length - BRIEFING_CHARACTERS;

  return (
    <label class="field">
      <b class="row">{children}</b>
      <textarea
        rows={rows}
        placeholder={placeholder}
        aria-invalid={over > 0}
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {over > 0 && <span class="forces-fault">Shorten it by {over === 1 ? "a letter" : `${over} letters`}.</span>}
    </label>
  );
}

export function BriefingPage({ editor }: EditorProps): JSX.Element {
  const { title, summary, briefing, sides } = editor.draft.value;
  const setter = (key: keyof Draft) => (text: string) =>
    editor.change((draft) => Object.assign(draft, { [key]: text }), key);

  function setSecret(side: number, secretBriefing: string): void {
    editor.change((draft) => Object.assign(draft.sides[side] ?? {}, { secretBriefing }), `secret ${side}`);
  }

  return (
    <div class="stack panel-page">
      <TextField label="Title" value={title} onChange={setter("title")} />
      <TextField
        label="In one line"
        placeholder="Six men must hold a bridge"
        most={SUMMARY_CHARACTERS}
        value={summary}
        onChange={setter("summary")}
      />
      <Passage text={briefing} rows={6} placeholder="The story, and how to win" onChange={setter("briefing")}>
        Briefing for everyone
      </Passage>

      {sides.map(({ secretBriefing }, side) => (
        <Passage
          key={side}
          text={secretBriefing}
          rows={3}
          placeholder="Only this side and the umpire read it"
          onChange={(text) => setSecret(side, text)}
        >
          <SideMark side={side} />
          <span class="grow">Secret briefing for {sideName(editor, side)}</span>
          <Icon name="lock" />
        </Passage>
      ))}
      <p class="quiet">Other members can play, copy and download your scenario, but without its secrets.</p>
    </div>
  );
}
