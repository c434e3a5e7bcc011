import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type DraftCard, DraftCardSchema, SubjectKind } from "../../../generated/wire/draft_pb";
import { useAnswer } from "../../net/hooks";
import { repeat } from "../../scenery/scatter";
import { NAME_CHARACTERS } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { nameOfSide } from "../free-table/parts";
import type { EditorProps } from "../layout";
import { ProblemWords } from "../problems";
import { sameSubject, subject } from "../state/subjects";
import { cardsInRules, cardsOf, MOST_CARDS, MOST_IN_STEP, STEPS } from "./cards";
import { unusedName } from "./names";

interface SetProps extends EditorProps {
  /** Whose secret cards. With none, the open ones. */
  side: number | undefined;
}

function CardRows({ editor, side, card, index }: SetProps & { card: DraftCard; index: number }): JSX.Element {
  const itself = subject(SubjectKind.CARD, index, side);
  const problems = editor.problems.value.filter((problem) => sameSubject(problem.subject, itself));
  const change = (fields: Partial<DraftCard>, key?: string): void =>
    editor.change((draft) => Object.assign(cardsOf(draft, side)[index] ?? {}, fields), key);

  return (
    <div class="card-row" role="group" aria-label={card.name || "A card"}>
      <input
        aria-label="Card’s name"
        value={card.name}
        maxLength={NAME_CHARACTERS}
        autocomplete="off"
        onInput={({ currentTarget: { value: name } }) => change({ name }, `card ${side} ${index}`)}
      />
      <button
        class="plain"
        aria-label={`Delete ${card.name}`}
        onClick={() => editor.change((draft) => cardsOf(draft, side).splice(index, 1))}
      >
        <Icon name="bin" />
      </button>
      {STEPS.map(({ field, label }) => (
        <select
          aria-label={label}
          value={card[field]}
          onChange={({ currentTarget: { value } }) => change({ [field]: Number(value) })}
        >
          {repeat(MOST_IN_STEP + 1, (most) => (
            <option value={most}>{most}</option>
          ))}
        </select>
      ))}
      {problems.map((problem) => (
        <ProblemWords problem={problem} />
      ))}
    </div>
  );
}

function OwnCards({ editor, side }: SetProps): JSX.Element {
  const cards = cardsOf(editor.draft.value, side);
  const add = (): void =>
    editor.change((draft) => {
      const steps = { move: 2, enemyFire: 2, ownFire: 2, rally: 2, removeFigures: 2 };
      cardsOf(draft, side).push(create(DraftCardSchema, { name: unusedName(["New card"], cards), ...steps }));
    });

  return (
    <>
      <div class="card-table">
        <div class="card-row card-heads" aria-hidden="true">
          {STEPS.map(({ label }) => (
            <b>{label}</b>
          ))}
        </div>
        {cards.map((card, index) => (
          <CardRows key={index} editor={editor} side={side} card={card} index={index} />
        ))}
      </div>
      {cards.length < MOST_CARDS ? (
        <button onClick={add}>
          <Icon name="plus" /> Add a card
        </button>
      ) : (
        <p class="quiet">A set can have {MOST_CARDS} cards at most.</p>
      )}
      <button onClick={() => editor.change((draft) => cardsOf(draft, side).splice(0))}>
        Go back to the {side === undefined ? "usual" : "open"} cards
      </button>
    </>
  );
}

/** The cards that are played in place of a set that is empty, and which it can start from. */
function BorrowedCards({ editor, side }: SetProps): JSX.Element {
  const draft = editor.draft.value;
  const { value: book, problem } = useAnswer(editor.connection, { case: "readRules", value: { system: draft.system } });
  const cards =
    draft.cards.length > 0 ? draft.cards : cardsInRules(book ? [...book.houseRules, ...draft.settings] : []);
  const copy = (): void =>
    editor.change((changed) => cardsOf(changed, side).push(...cards.map((card) => ({ ...card }))));

  return (
    <>
      <Problem text={problem} />
      <button disabled={cards.length === 0} onClick={copy}>
        <Icon name={side === undefined ? "pencil" : "lock"} />
        {side === undefined ? "Change these cards" : `Give ${nameOfSide(draft, side)} secret cards`}
      </button>
      <table class="card-list">
        <thead>
          <tr>
            <th scope="col">Card</th>
            {STEPS.map(({ label }) => (
              <th scope="col">{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cards.map((card) => (
            <tr>
              <th scope="row">{card.name}</th>
              {STEPS.map(({ field }) => (
                <td>{card[field]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function CardsPage({ editor }: EditorProps): JSX.Element {
  const selected = editor.selection.value;
  const [side, setSide] = useState(selected?.kind === SubjectKind.CARD ? selected.side : undefined);
  const draft = editor.draft.value;
  const hasOwn = cardsOf(draft, side).length > 0;

  function explanation(): string {
    if (side === undefined) return "Each side in turn plays a card. A number is the most that may do that step.";
    const name = nameOfSide(draft, side);
    return hasOwn
      ? `${name} plays these. The enemy sees each only when it is played.`
      : `${name} plays the open cards.`;
  }

  return (
    <>
      <div class="card-sets" role="group" aria-label="Whose cards">
        {[undefined, 0, 1].map((each) => (
          <button aria-pressed={each === side} onClick={() => setSide(each)}>
            {each !== undefined && cardsOf(draft, each).length > 0 && <Icon name="lock" />}
            {each === undefined ? "Open" : nameOfSide(draft, each)}
          </button>
        ))}
      </div>
      <p class="quiet">{explanation()}</p>
      {hasOwn ? <OwnCards editor={editor} side={side} /> : <BorrowedCards editor={editor} side={side} />}
    </>
  );
}
