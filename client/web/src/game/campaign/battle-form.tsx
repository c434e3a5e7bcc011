import "./campaign.css";

import type { JSX } from "preact";

import { type Answer, type Blank, BlankKind } from "../../../generated/wire/order_pb";
import { Dialog } from "../../ui/dialog";
import { Note, Problem } from "../../ui/note";
import { seatsOf } from "../company/seating";
import { nearestAllowed, numberAnswer, numberIn, sameAnswer } from "../orders/answers";
import { answerAt, type Draft } from "../orders/draft";
import { OrderButton } from "../panels/order-button";
import type { Session } from "../session";
import { battleOf } from "./campaign";

// A number can be picked in tenths of its range, or typed.
const TENTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

interface QuestionProps {
  blank: Blank;
  answer: Answer | undefined;
  onAnswer: (answer: Answer) => void;
}

function Choice({ blank, answer, onAnswer }: QuestionProps): JSX.Element {
  return (
    <div class="choices battle-choices">
      {blank.options.map((option) => (
        <button
          aria-pressed={sameAnswer(option.answer, answer)}
          aria-disabled={option.refusal !== ""}
          onClick={() => option.answer && onAnswer(option.answer)}
        >
          {option.label} {option.badge && <span class="battle-badge">{option.badge}</span>}
        </button>
      ))}
    </div>
  );
}

function Amount({ blank, answer, onAnswer }: QuestionProps): JSX.Element {
  const value = numberIn(answer);
  const rounds = TENTHS.map((tenths) =>
    nearestAllowed(blank, blank.least + ((blank.most - blank.least) * tenths) / 10),
  );

  return (
    <div class="choices battle-amounts">
      {[...new Set(rounds)].map((round) => (
        <button aria-pressed={round === value} onClick={() => onAnswer(numberAnswer(round))}>
          {round}
        </button>
      ))}
      <input
        aria-label={blank.label}
        inputmode="numeric"
        value={value ?? ""}
        onFocus={(event) => event.currentTarget.select()}
        // As typed, so that the server says what is wrong with a number that is out of range.
        onChange={(event) => onAnswer(numberAnswer(Number.parseInt(event.currentTarget.value.slice(0, 6)) || 0))}
      />
    </div>
  );
}

/** The rules know sides and not seats, so they offer the enemy's table even when he is the computer, which has none. */
function withRealTables({ game }: Session, { offer }: Draft, blank: Blank): Blank {
  if (!seatsOf(game, 1 - offer.side).every(({ bot }) => bot)) return blank;
  return { ...blank, options: blank.options.filter(({ answer }) => answer?.value.value !== "his-table") };
}

/** Each answer stands by itself, so that to change one keeps all the others. */
function Questions({ session, draft }: { session: Session; draft: Draft }): JSX.Element {
  function answer(changed: number, given: Answer): void {
    const now = session.builder.draft.value ?? draft;
    const answers = now.blanks.flatMap((_, index) => (index === changed ? given : (answerAt(now, index) ?? [])));
    void session.builder.answerAll(answers);
  }

  return (
    <>
      {draft.blanks.map((blank, index) => {
        const Control = blank.kind === BlankKind.NUMBER ? Amount : Choice;
        return (
          <fieldset key={index}>
            <legend>{blank.hint || blank.label}</legend>
            <Control
              blank={withRealTables(session, draft, blank)}
              answer={answerAt(draft, index)}
              onAnswer={(given) => answer(index, given)}
            />
          </fieldset>
        );
      })}
    </>
  );
}

/** The order in the making, if it is a decision about a battle that needs no look at the map. */
export function formDraft({ builder, game }: Session): Draft | undefined {
  const draft = builder.draft.value;
  const onMap = draft?.blanks.some(({ kind }) => kind === BlankKind.AREA);
  return draft && !onMap && battleOf(game, draft.offer) ? draft : undefined;
}

/** How to fight a battle, its result, or the answer to a result: every question at once, with room for fingers. */
export function BattleForm({ session }: { session: Session }): JSX.Element | null {
  const draft = formDraft(session);
  if (!draft) return null;

  const { offer, preview } = draft;
  const cancel = (): void => session.builder.cancel();

  return (
    <Dialog title={battleOf(session.game, offer)?.title ?? offer.label} class="battle-form" onClose={cancel}>
      <div class="paper campaign-page">
        <Questions session={session} draft={draft} />
        <Problem text={draft.refusal} />
        <div class="battle-outlook" aria-live="polite">
          {preview?.subtitle && <b>{preview.subtitle}</b>}
          {preview?.warnings.map((warning) => (
            <Note>{warning}</Note>
          ))}
          {preview?.notes.map((note) => (
            <p>{note}</p>
          ))}
        </div>
      </div>
      <div class="row battle-form-foot">
        <OrderButton onPress={cancel}>Cancel</OrderButton>
        <OrderButton class="go grow" disabled={!preview} onPress={() => void session.builder.confirm()}>
          {preview?.action || offer.label}
        </OrderButton>
      </div>
    </Dialog>
  );
}
