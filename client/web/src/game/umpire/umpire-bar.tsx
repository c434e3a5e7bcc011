import "./umpire.css";

import type { JSX } from "preact";

import { Halt } from "../../../generated/wire/umpire_pb";
import { useTask } from "../../net/hooks";
import { Dialog } from "../../ui/dialog";
import { Icon, type IconName } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { OrderButton } from "../panels/order-button";
import { openReplay } from "../record/record-panel";
import type { Session } from "../session";
import type { FormProps } from "./acting";
import { ClockForm } from "./clock-form";
import type { DeskDialog } from "./desk";
import { DiceForm } from "./dice-form";
import { RulesForm } from "./rules-form";
import { HaltForm, VerdictForm } from "./stopping";

const DIALOGS: Record<DeskDialog, { title: string; Form: (props: FormProps) => JSX.Element; look?: string }> = {
  halt: { title: "Stop play", Form: HaltForm },
  "house-rules": { title: "Change a house rule", Form: RulesForm, look: "rules-editor" },
  dice: { title: "Dice", Form: DiceForm },
  clock: { title: "A clock on each go", Form: ClockForm },
  verdict: { title: "End the game", Form: VerdictForm },
};

function OpenDialog({ session }: { session: Session }): JSX.Element | null {
  const { dialog } = session.desk;
  const name = dialog.value;
  if (!name) return null;

  const { title, Form, look } = DIALOGS[name];
  const close = (): void => void (dialog.value === name && (dialog.value = undefined));
  return (
    <Dialog key={name} title={title} class={look} onClose={close}>
      <Form session={session} close={close} />
    </Dialog>
  );
}

function Eyes({ session: { game, line } }: { session: Session }): JSX.Element {
  const eyes = game.eyes.value;

  return (
    <select
      class="umpire-eyes"
      aria-label="What you see"
      data-limited={eyes !== undefined}
      value={eyes ?? ""}
      onChange={({ currentTarget: { value } }) => void line.lookThrough(value ? Number(value) : undefined)}
    >
      <option value="">See all</option>
      {game.snapshot.value?.scenario?.sides.map(({ name }, side) => (
        <option value={side}>See as {name}</option>
      ))}
    </select>
  );
}

function Powers({ session }: { session: Session }): JSX.Element {
  const { game, desk, tools } = session;
  const { halt, realDice, clock } = game.proceedings.value ?? {};
  const over = !!game.view.value?.result;
  const task = useTask();

  const opener = (opens: DeskDialog, icon: IconName, label: string, inUse = false): JSX.Element => (
    <button disabled={over} data-in-use={inUse} onClick={() => (desk.dialog.value = opens)}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const playOn = (): void => task.run(() => desk.act({ case: "halt", value: Halt.UNSPECIFIED }));

  return (
    <section class="umpire-bar" aria-label="Umpire">
      <b class="umpire-title">Umpire</b>
      <Eyes session={session} />
      {halt && !over ? (
        <OrderButton class="go" onPress={playOn}>
          <Icon name="play" />
          Play on
        </OrderButton>
      ) : (
        opener("halt", "pause", "Pause")
      )}
      <button disabled={over} aria-pressed={tools.inHand.value === "edit"} onClick={() => desk.toggleEditor()}>
        <Icon name="pencil" />
        Pieces
      </button>
      {opener("house-rules", "scales", "House rules")}
      <button onClick={() => openReplay(session)}>
        <Icon name="skip-back" />
        Rewind
      </button>
      {opener("dice", "die", realDice ? "Real dice" : "Dice", realDice)}
      {opener("clock", "clock", "Clock", !!clock?.seconds)}
      {opener("verdict", "rally", "End game")}
      <Problem text={task.problem} />
      <OpenDialog session={session} />
    </section>
  );
}

/** For anyone else it is nothing. */
export function UmpireBar({ session }: { session: Session }): JSX.Element | null {
  return session.game.isUmpire.value ? <Powers session={session} /> : null;
}
