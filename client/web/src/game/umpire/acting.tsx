// What every form of the umpire's has: his reason, and the cause of a refusal.
import "../../ui/form.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useTask } from "../../net/hooks";
import type { Session } from "../session";
import type { Act } from "./desk";

// As limits::reason_characters.
const REASON_CHARACTERS = 200;

export interface Acting {
  reason: string;
  setReason: (reason: string) => void;
  busy: boolean;
  problem?: string;
  /** `make` may throw a sentence to show. `done` is not called after a refusal, so the form stays as it was typed. */
  run: (make: () => Act, done?: () => void) => void;
}

/** `kept` is for a form whose reason must outlast it. */
export function useActing({ desk }: Session, kept?: [string, (reason: string) => void]): Acting {
  const own = useState("");
  const [reason, setReason] = kept ?? own;
  const task = useTask();

  function run(make: () => Act, done?: () => void): void {
    task.run(async () => {
      await desk.act(make(), reason);
      setReason("");
      done?.();
    });
  }

  return { reason, setReason, busy: task.busy, problem: task.problem, run };
}

export function ReasonField({ reason, setReason }: Pick<Acting, "reason" | "setReason">): JSX.Element {
  return (
    <input
      class="umpire-reason"
      aria-label="Your reason"
      placeholder="Your reason, if you wish"
      autocomplete="off"
      maxLength={REASON_CHARACTERS}
      value={reason}
      onInput={(event) => setReason(event.currentTarget.value)}
    />
  );
}

/** A dialog's contents. */
export interface FormProps {
  session: Session;
  close: () => void;
}
