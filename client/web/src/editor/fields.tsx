// The editor's form controls.
import "../ui/form.css";

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { clamp, INCH } from "../game/board/geometry";
import { NAME_CHARACTERS } from "../ui/form";
import type { EditorProps, Tool } from "./layout";

interface FieldProps<Value> {
  label: string;
  value: Value;
  placeholder?: string;
  onChange: (value: Value) => void;
}

export function TextField(props: FieldProps<string> & { most?: number }): JSX.Element {
  const { label, value, placeholder, most = NAME_CHARACTERS, onChange } = props;

  return (
    <label class="field grow">
      <b>{label}</b>
      <input
        value={value}
        placeholder={placeholder}
        maxLength={most}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface NumberProps extends FieldProps<number> {
  least: number;
  most: number;
  /** How many of the value's units make one of those shown. */
  per?: number;
  /** It takes effect only on Enter or on leaving the field, since the numbers on the way to it would do harm. */
  patient?: boolean;
}

/** What is typed takes effect as soon as it is in range. With a placeholder, an empty field stands for 0. */
export function NumberField(props: NumberProps): JSX.Element {
  const { label, value, placeholder, least, most, per = 1, patient = false, onChange } = props;
  const [typed, setTyped] = useState<string>();
  const read = (text: string): number => (text.trim() === "" ? NaN : Math.round(Number(text.replace(",", ".")) * per));
  const isBlank = (text: string): boolean => placeholder !== undefined && (text.trim() === "" || read(text) === 0);
  const fits = (text: string): boolean => isBlank(text) || (read(text) >= least && read(text) <= most);
  const wrong = typed !== undefined && !fits(typed);

  function settle(): void {
    const number = read(typed ?? "");
    if ((wrong || patient) && !Number.isNaN(number)) onChange(clamp(number, least, most));
    setTyped(undefined);
  }

  return (
    <label class="field grow">
      <b>{label}</b>
      <input
        inputMode={least < 0 ? "text" : per === 1 ? "numeric" : "decimal"}
        autocomplete="off"
        value={typed ?? (placeholder !== undefined && value === 0 ? "" : String(value / per))}
        placeholder={placeholder}
        aria-invalid={wrong}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          if (fits(text) && !patient) onChange(read(text) || 0);
        }}
        onKeyDown={({ key }) => key === "Enter" && settle()}
        onBlur={settle}
      />
      {wrong && <span class="field-range">{`From ${least / per} to ${most / per}`}</span>}
    </label>
  );
}

/** A length in hundredths, shown in inches. */
export function InchesField(props: Omit<NumberProps, "per">): JSX.Element {
  return <NumberField {...props} label={`${props.label}, inches`} per={INCH} />;
}

export function ListField<Value>(props: FieldProps<Value> & { options: readonly [Value, string][] }): JSX.Element {
  const { label, value, options, onChange } = props;

  return (
    <label class="field grow">
      <b>{label}</b>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => {
          const chosen = options[event.currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([, words], index) => (
          <option value={index}>{words}</option>
        ))}
      </select>
    </label>
  );
}

export function TickField({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="row form-choice">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ToolButtonProps extends EditorProps {
  tool: Tool;
  class?: string;
  children: ComponentChildren;
}

/** Takes the tool up, or puts it down. In a `tool-grid`, it is a tile with its picture above its name. */
export function ToolButton({ editor, tool, class: extraClass, children }: ToolButtonProps): JSX.Element {
  const inHand = editor.tool.value?.id === tool.id;

  return (
    <button class={extraClass} aria-pressed={inHand} onClick={() => (editor.tool.value = inHand ? undefined : tool)}>
      {children}
    </button>
  );
}
