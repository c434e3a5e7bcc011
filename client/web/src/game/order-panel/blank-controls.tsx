import type { JSX } from "preact";

import { type Answer, type Blank, BlankKind } from "../../../generated/wire/order_pb";
import { Icon, type IconName } from "../../ui/icon";
import { facingAnswer, legalOptions, nearestAllowed, numberAnswer, numberIn, sameAnswer } from "../orders/answers";
import { answerAt, type Draft, openBlank } from "../orders/draft";
import { compassName, turned } from "../orders/facing";
import { OrderButton } from "../panels/order-button";
import type { Session } from "../session";
import { Compass, FacingArrow } from "./compass";
import { pointingWord } from "./parts";

// With more steps than this, a stepper also has a button that goes straight to the top.
const FEW_STEPS = 4;

interface ControlProps {
  blank: Blank;
  answer: Answer | undefined;
  onAnswer: (answer: Answer) => void;
}

function Caption({ blank }: { blank: Blank }): JSX.Element {
  return (
    <p class="grow blank-caption">
      <b>{blank.label}</b> <span class="quiet">{blank.hint}</span>
    </p>
  );
}

function StepButton(props: { label: string; icon: IconName; spent?: boolean; onPress: () => void }): JSX.Element {
  // Not `disabled`, which would drop the focus at the end of the range.
  return (
    <button class="square" aria-label={props.label} aria-disabled={props.spent} onClick={props.onPress}>
      <Icon name={props.icon} />
    </button>
  );
}

function Stepper({ blank, answer, onAnswer }: ControlProps): JSX.Element {
  const value = numberIn(answer);
  const word = blank.label.toLowerCase();
  const set = (wanted: number): void => onAnswer(numberAnswer(nearestAllowed(blank, wanted)));
  const step = (steps: number): void => set(value === undefined ? blank.least : value + steps * blank.step);

  return (
    <div class="row stepper" role="group" aria-label={blank.label}>
      <Caption blank={blank} />
      <StepButton label={`Fewer ${word}`} icon="minus" spent={value === blank.least} onPress={() => step(-1)} />
      <input
        aria-label={blank.label}
        inputmode="numeric"
        value={value ?? ""}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => set(Number.parseInt(event.currentTarget.value) || blank.least)}
      />
      <StepButton label={`More ${word}`} icon="plus" spent={value === blank.most} onPress={() => step(1)} />
      {blank.most - blank.least > FEW_STEPS * blank.step && (
        <button class="square" onClick={() => set(blank.most)}>
          Max
        </button>
      )}
    </div>
  );
}

function Turner({ blank, answer, onAnswer }: ControlProps): JSX.Element {
  const facing = numberIn(answer) ?? 0;
  const turn = (way: number): void => onAnswer(facingAnswer(turned(facing, way)));

  return (
    <div class="row stepper turner" role="group" aria-label={blank.label}>
      <p class="grow blank-caption">
        <b>{blank.label}</b> <output>{compassName(facing).toLowerCase()}</output>
      </p>
      <StepButton label="Turn left" icon="turn-left" onPress={() => turn(-1)} />
      <FacingArrow facing={facing} />
      <StepButton label="Turn right" icon="turn-right" onPress={() => turn(1)} />
    </div>
  );
}

function Segments({ blank, answer, onAnswer }: ControlProps): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={blank.label}>
      <Caption blank={blank} />
      <div class="choices">
        {blank.options.map((option) => (
          <button
            aria-pressed={sameAnswer(option.answer, answer)}
            aria-disabled={option.refusal !== ""}
            onClick={() => option.answer && onAnswer(option.answer)}
          >
            {option.label} {option.badge && <b>{option.badge}</b>}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Changes one answer of a draft, and shows what comes of it. */
export function BlankControl(props: { session: Session; draft: Draft; index: number }): JSX.Element | null {
  const { session, draft, index } = props;
  const blank = draft.blanks[index];
  if (!blank) return null;

  const Control = blank.kind === BlankKind.NUMBER ? Stepper : blank.kind === BlankKind.FACING ? Turner : Segments;
  const onAnswer = (answer: Answer): void => void session.builder.answer(index, answer, "preview");
  return <Control blank={blank} answer={answerAt(draft, index)} onAnswer={onAnswer} />;
}

/** Asks for the answer that the order waits for. */
export function OpenBlank({ session, draft }: { session: Session; draft: Draft }): JSX.Element | null {
  const index = draft.accepted.length;
  const blank = openBlank(draft);
  if (!blank) return null;

  if (blank.kind === BlankKind.FACING) {
    return (
      <div class="row facing-asked">
        <Compass
          piece={session.game.piece(draft.offer.piece)}
          onPick={(facing) => void session.builder.answer(index, facingAnswer(facing), "at-once")}
        />
        <p>
          <b>{blank.hint}</b> {pointingWord()} an arrow, or the place on the table to face.
        </p>
      </div>
    );
  }
  if (blank.kind === BlankKind.NUMBER) {
    return <BlankControl session={session} draft={draft} index={index} />;
  }
  if (blank.kind === BlankKind.POINT) {
    return (
      <p>
        <b>{blank.hint}</b> {pointingWord()} the outlined ground.
      </p>
    );
  }

  const options = legalOptions(blank);
  return (
    <>
      <p>
        <b>{blank.hint}</b> {options.length === 0 && blank.options[0]?.refusal}
      </p>
      <div key={index} class="choices" role="group" aria-label={blank.label} data-next>
        {options.map(({ answer, label, badge }) => (
          <OrderButton onPress={() => void (answer && session.builder.answer(index, answer, "at-once"))}>
            {label} {badge && <b>{badge}</b>}
          </OrderButton>
        ))}
      </div>
    </>
  );
}
