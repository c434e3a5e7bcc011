import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

import type { PieceForm } from "../../../generated/wire/edit_pb";
import type { HouseRule } from "../../../generated/wire/house_rules_pb";
import { controlFor } from "../../house-rules/rule-field";
import { readValue, requirementOf } from "../../house-rules/values";
import { Icon } from "../../ui/icon";
import { distance, inInches } from "../board/geometry";
import { pointingWord } from "../order-panel/parts";
import type { Session } from "../session";
import type { PieceEdits } from "./piece-edits";

export function PieceField({ field, edits }: { field: HouseRule; edits: PieceEdits }): JSX.Element {
  const id = useId();
  const [typing, setTyping] = useState(false);

  const typed = edits.changes.value.typed[field.name] ?? field.value;
  const value = readValue(field, typed);
  const faulty = value === undefined && !typing;
  const Control = controlFor(field);

  function onType(text: string, unfinished = false): void {
    setTyping(unfinished);
    edits.type(field.name, text);
  }

  return (
    <div class="piece-field" data-changed={value !== field.value} onFocusOut={() => setTyping(false)}>
      <label for={id}>{field.label}</label>
      <Control
        rule={field}
        typed={typed}
        onType={onType}
        attributes={{ id, "aria-describedby": `${id}-fault`, "aria-invalid": faulty }}
      />
      <p id={`${id}-fault`} class="rule-field-fault" hidden={!faulty}>
        {faulty && requirementOf(field)}
      </p>
    </div>
  );
}

interface PlaceProps {
  session: Session;
  form: PieceForm;
}

function AreaField({ session: { game, desk, areas }, form }: PlaceProps): JSX.Element {
  const id = useId();
  const { place } = desk.edits.changes.value;
  const now = form.gone ? undefined : game.piece(form.piece)?.area;

  function choose(area: number): void {
    desk.edits.place(area === now ? undefined : { case: "area", value: area });
  }

  return (
    <div class="piece-field" data-changed={!!place}>
      <label for={id}>Area</label>
      <select
        id={id}
        class="rule-field-control"
        value={(place?.case === "area" ? place.value : now) ?? ""}
        onChange={(event) => choose(Number(event.currentTarget.value))}
      >
        <option value="" disabled hidden>
          Choose…
        </option>
        <option value={0}>Off the map</option>
        {areas.value.map(({ area }) => (
          <option value={area.id}>{area.name}</option>
        ))}
      </select>
    </div>
  );
}

export function PlaceField({ session, form }: PlaceProps): JSX.Element {
  const { game, desk } = session;
  const { place } = desk.edits.changes.value;
  const placed = form.piece !== 0 && !form.gone;
  const from = placed ? game.piece(form.piece)?.at : undefined;

  const invitation = `${pointingWord()} ${form.inAreas ? "an area" : "the table"} to ${placed ? "move" : "place"} it.`;
  const moved = from && place?.case === "at" ? `To move ${inInches(distance(from, place.value))}.` : "Placed as shown.";

  return (
    <>
      <div class="row piece-place">
        <Icon name="move" />
        <b class="grow">{place ? moved : invitation}</b>
        {place && placed && <button onClick={() => desk.edits.place(undefined)}>Stay put</button>}
      </div>
      {form.inAreas && <AreaField session={session} form={form} />}
    </>
  );
}
