import { useComputed } from "@preact/signals";
import type { JSX } from "preact";

import { type DraftPiece, SubjectKind } from "../../../generated/wire/draft_pb";
import { NAME_CHARACTERS } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { ListField, NumberField } from "../fields";
import type { EditorProps } from "../layout";
import { sameSubject, subject } from "../state/subjects";
import { freeTeam, MOST_CARDS, MOST_TEAMS, teamsOf } from "./recruiting";

interface RowProps extends EditorProps {
  side: number;
  index: number;
  piece: DraftPiece;
  open: boolean;
  onOpen: (index: number | undefined) => void;
}

function setterOf({ editor, side, index }: RowProps): (values: Partial<DraftPiece>) => void {
  return (values) =>
    editor.change(
      (draft) => Object.assign(draft.sides[side]?.pieces[index] ?? {}, values),
      `piece ${side} ${index} ${Object.keys(values).join()}`,
    );
}

/** It reads no more of the draft than it is given, so that typing in one row of 200 redraws only that one. */
export function PieceRow(props: RowProps): JSX.Element {
  const { editor, side, index, piece, open, onOpen } = props;
  const kit = editor.system.value;
  const set = setterOf(props);
  const called = `${kit.piece} ${index + 1}`;

  const own = subject(SubjectKind.PIECE, index, side);
  const fault = useComputed(
    () => editor.problems.value.find((problem) => !problem.warning && sameSubject(problem.subject, own))?.text,
  ).value;

  return (
    <div class="forces-piece">
      <input
        aria-label={`Name of ${called}`}
        autocomplete="off"
        maxLength={NAME_CHARACTERS}
        value={piece.name}
        onInput={(event) => set({ name: event.currentTarget.value })}
      />
      <select
        aria-label={`Kind of ${called}`}
        value={piece.kind}
        onChange={(event) => set({ kind: event.currentTarget.value })}
      >
        {kit.kinds.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
      <button
        class="square plain"
        aria-label={`More about ${piece.name || called}`}
        aria-expanded={open}
        onClick={() => onOpen(open ? undefined : index)}
      >
        <Icon name={open ? "up" : "more"} />
      </button>
      {fault && <p class="forces-fault">{fault}</p>}
      {open && <Details {...props} />}
    </div>
  );
}

function Details(props: RowProps): JSX.Element {
  const { editor, side, index, piece, onOpen } = props;
  const kit = editor.system.value;
  const set = setterOf(props);

  const pieces = editor.draft.value.sides[side]?.pieces ?? [];
  const teams = teamsOf(pieces).map((team): [number, string] => [team, String(team)]);
  if (freeTeam(pieces) <= MOST_TEAMS) teams.push([freeTeam(pieces), "A new one"]);

  function remove(): void {
    onOpen(undefined);
    editor.select(undefined);
    editor.change((draft) => draft.sides[side]?.pieces.splice(index, 1));
  }

  return (
    <div class="row forces-details">
      {kit.team !== "" && (
        <ListField label={`In ${kit.team}`} value={piece.team} options={teams} onChange={(team) => set({ team })} />
      )}
      {kit.piecesHaveCards && (
        <NumberField
          label="Cards"
          placeholder="Usual"
          least={1}
          most={MOST_CARDS}
          value={piece.cards}
          onChange={(cards) => set({ cards })}
        />
      )}
      <button onClick={remove}>
        <Icon name="bin" /> Remove
      </button>
    </div>
  );
}
