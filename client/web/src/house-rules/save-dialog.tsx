import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { RuleSet } from "../../generated/wire/house_rules_pb";
import { useTask } from "../net/hooks";
import { Dialog } from "../ui/dialog";
import { NAME_CHARACTERS, onSubmit } from "../ui/form";
import { Problem } from "../ui/note";

interface SaveProps {
  suggested: string;
  sets: readonly RuleSet[];
  /** Asks a newcomer who he is, since sets are kept for members. */
  nameField: JSX.Element | undefined;
  onSave: (name: string) => Promise<void>;
  onClose: () => void;
}

export function SaveDialog({ suggested, sets, nameField, onSave, onClose }: SaveProps): JSX.Element {
  const [name, setName] = useState(suggested);
  const task = useTask();
  const field = useRef<HTMLInputElement>(null);
  const taken = sets.some((set) => set.name === name.trim());

  useLayoutEffect(() => field.current?.focus(), []);

  return (
    <Dialog title="Save these house rules" onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => task.run(() => onSave(name.trim())))}>
        <label class="field">
          <b>Name of the set</b>
          <input
            ref={field}
            required
            autocomplete="off"
            placeholder="Such as Tuesday night"
            maxLength={NAME_CHARACTERS}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {nameField}
        <p class="quiet" role="status">
          {taken
            ? "You have a set of that name. Change the name to keep both."
            : "It will be listed whenever you set up a game with these rules, on any of your devices."}
        </p>
        <Problem text={task.problem} />
        <button class="go large">{taken ? "Replace the set" : "Save the set"}</button>
      </form>
    </Dialog>
  );
}
