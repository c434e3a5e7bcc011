// The order panel while the umpire edits pieces. It knows no rule system: the server sends each piece's form.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { PieceForm } from "../../../generated/wire/edit_pb";
import { useAnswer } from "../../net/hooks";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { SideMark } from "../../ui/side-mark";
import { Head, pointingWord } from "../order-panel/parts";
import { OrderButton } from "../panels/order-button";
import type { Session } from "../session";
import { isGone } from "../state/pieces";
import { ReasonField, useActing } from "./acting";
import { changesTo, settingsFor } from "./changes";
import type { Subject } from "./piece-edits";
import { PieceField, PlaceField } from "./piece-fields";

/** The list is for pieces that are off the table, and for the keyboard. */
function PieceChoice({ session }: { session: Session }): JSX.Element {
  const { game, desk } = session;
  const sides = game.snapshot.value?.scenario?.sides ?? [];

  return (
    <>
      <Head title="Pieces" subtitle={`${pointingWord()} any piece to move, change or remove it.`} />
      <div class="order-body">
        <select aria-label="A piece to edit" onChange={(event) => desk.edits.open(Number(event.currentTarget.value))}>
          <option value={0}>Or pick from a list…</option>
          {sides.map(({ name }, side) => (
            <optgroup label={name}>
              {game.pieces.value
                .filter((piece) => piece.side === side)
                .map((piece) => (
                  <option value={piece.id}>{isGone(piece) ? `${piece.name} (gone)` : piece.name}</option>
                ))}
            </optgroup>
          ))}
        </select>
        <div class="choices">
          {sides.map(({ name }, side) => (
            <button onClick={() => desk.edits.openNew(side)}>
              <SideMark side={side} /> Add to {name}
            </button>
          ))}
        </div>
      </div>
      <div class="row order-foot">
        <OrderButton class="go grow" onPress={() => session.toggleTool("edit")}>
          Back to the game
        </OrderButton>
      </div>
    </>
  );
}

function Sheet({ session, subject, form }: { session: Session; subject: Subject; form: PieceForm }): JSX.Element {
  const { edits } = session.desk;
  const { place, typed, reason = "" } = edits.changes.value;
  const [removing, setRemoving] = useState(false);
  const acting = useActing(session, [reason, (text) => edits.explain(text)]);

  const changes = changesTo(form.fields, typed);
  const isNew = subject.piece === 0;
  const ready = isNew || form.gone ? !!place : !!place || changes.length > 0;
  const finish = (): void => edits.finish(subject);

  const apply = (): void =>
    acting.run(() => ({ case: "edit", value: { ...subject, place, fields: settingsFor(changes) } }), finish);
  const remove = (): void => acting.run(() => ({ case: "edit", value: { ...subject, remove: true } }), finish);

  return (
    <>
      <Head title={form.title} piece={session.game.piece(subject.piece)}>
        {!isNew && !form.gone && (
          <button
            class="square"
            aria-label="Remove"
            title="Remove"
            aria-pressed={removing}
            onClick={() => setRemoving(!removing)}
          >
            <Icon name="bin" />
          </button>
        )}
      </Head>
      <div class="order-body piece-fields" data-scrolls>
        {removing ? (
          <p>Take {form.title} off the table? You can bring it back from the list.</p>
        ) : (
          <>
            <PlaceField session={session} form={form} />
            {form.fields.map((field) => (
              <PieceField key={field.name} field={field} edits={edits} />
            ))}
          </>
        )}
      </div>
      <Problem text={acting.problem} />
      <div class="row order-foot">
        <ReasonField {...acting} />
        <OrderButton onPress={removing ? () => setRemoving(false) : finish}>Cancel</OrderButton>
        <OrderButton class="go grow" disabled={!removing && !ready} onPress={removing ? remove : apply}>
          {removing ? "Take it off" : isNew ? "Add" : form.gone ? "Bring back" : "Apply"}
        </OrderButton>
      </div>
    </>
  );
}

function OpenPiece({ session, subject }: { session: Session; subject: Subject }): JSX.Element {
  const form = useAnswer(session.connection, { case: "readPiece", value: subject }, session.game.update.value);
  if (form.value) return <Sheet session={session} subject={subject} form={form.value} />;

  return (
    <>
      <Head title="Pieces" />
      <Problem text={form.problem} />
      <div class="row order-foot">
        <button onClick={() => session.desk.edits.finish(subject)}>Cancel</button>
      </div>
    </>
  );
}

export function PieceEditor({ session }: { session: Session }): JSX.Element {
  const subject = session.desk.edits.subject.value;

  return subject ? (
    <OpenPiece key={`${subject.side} ${subject.piece}`} session={session} subject={subject} />
  ) : (
    <PieceChoice session={session} />
  );
}
