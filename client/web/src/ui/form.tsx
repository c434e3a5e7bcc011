import "./form.css";

import type { ComponentChildren, JSX } from "preact";

// As limits::name_characters.
export const NAME_CHARACTERS = 40;

/** A form's handler that keeps the browser from sending the form itself. */
export function onSubmit(handle: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    handle();
  };
}

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): JSX.Element {
  return (
    <label class="field grow">
      <b>Your name</b>
      <input
        required
        autocomplete="given-name"
        placeholder="As the other players will see it"
        maxLength={NAME_CHARACTERS}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface ChoiceProps {
  group: string;
  chosen: boolean;
  onChoose: () => void;
  children: ComponentChildren;
}

/** A radio button as large as its words. */
export function Choice({ group, chosen, onChoose, children }: ChoiceProps): JSX.Element {
  return (
    <label class="row form-choice">
      <input type="radio" name={group} checked={chosen} onChange={onChoose} />
      {children}
    </label>
  );
}
