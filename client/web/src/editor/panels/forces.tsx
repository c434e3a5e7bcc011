import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type DraftPiece, SubjectKind } from "../../../generated/wire/draft_pb";
import type { SystemKit } from "../../../generated/wire/library_pb";
import { Icon } from "../../ui/icon";
import { SideMark } from "../../ui/side-mark";
import { ListField, TextField } from "../fields";
import { RosterDialog } from "../files/roster-dialog";
import type { EditorProps } from "../layout";
import type { Editor } from "../state/editor";
import { PieceRow } from "./piece-row";
import { addPiece, addTeam, freeTeam, MOST_PIECES, MOST_TEAMS, teamsOf } from "./recruiting";

interface SideProps extends EditorProps {
  side: number;
}

function counted(count: number, kit: SystemKit): string {
  return `${count} ${count === 1 ? kit.piece : kit.pieces}`;
}

export function sideName(editor: Editor, side: number): string {
  return editor.draft.value.sides[side]?.name.trim() || (side === 0 ? "The first side" : "The second side");
}

export function ForcesPage({ editor }: EditorProps): JSX.Element {
  const selected = editor.selection.value;
  const [side, setSide] = useState(selected?.kind === SubjectKind.SIDE ? (selected.side ?? selected.index) : 0);
  const [pasting, setPasting] = useState(false);
  const { sides, firstSide } = editor.draft.value;

  return (
    <div class="stack panel-page">
      <div class="forces-sides" role="group" aria-label="Side">
        {sides.map(({ pieces }, index) => (
          <button key={index} aria-pressed={index === side} onClick={() => setSide(index)}>
            <SideMark side={index} size={22} />
            <span>
              <b>{sideName(editor, index)}</b> <span>{counted(pieces.length, editor.system.value)}</span>
            </span>
          </button>
        ))}
      </div>

      <div class="row panel-pair">
        <TextField
          key={side}
          label="Side’s name"
          value={sides[side]?.name ?? ""}
          onChange={(name) =>
            editor.change((draft) => Object.assign(draft.sides[side] ?? {}, { name }), `side ${side}`)
          }
        />
        {(editor.system.value?.hasSideThatStarts || firstSide !== undefined) && (
          <ListField<number | undefined>
            label="Who starts"
            value={firstSide}
            options={[
              [undefined, "A roll decides"],
              ...sides.map((_, one): [number, string] => [one, sideName(editor, one)]),
            ]}
            onChange={(first) => editor.change((draft) => (draft.firstSide = first))}
          />
        )}
      </div>

      <button onClick={() => setPasting(true)}>
        <Icon name="file" /> Roster from a spreadsheet
      </button>
      <Force key={side} editor={editor} side={side} />

      {pasting && <RosterDialog editor={editor} onClose={() => setPasting(false)} />}
    </div>
  );
}

function Force({ editor, side }: SideProps): JSX.Element {
  const kit = editor.system.value;
  const pieces = editor.draft.value.sides[side]?.pieces ?? [];
  const teams = teamsOf(pieces);
  const full = pieces.length >= MOST_PIECES;
  const [opened, setOpened] = useState<number>();

  const rowsOf = (team?: number): JSX.Element[] =>
    pieces.flatMap((piece, index) =>
      team === undefined || piece.team === team ? (
        <PieceRow
          key={index}
          editor={editor}
          side={side}
          index={index}
          piece={piece}
          open={opened === index}
          onOpen={setOpened}
        />
      ) : (
        []
      ),
    );

  return (
    <>
      <div class="row panel-pair">
        {kit.team !== "" && (
          <button
            disabled={full || freeTeam(pieces) > MOST_TEAMS}
            onClick={() => editor.change((draft) => addTeam(draft, kit, side))}
          >
            <Icon name="plus" /> Add a {kit.team}
          </button>
        )}
        <button disabled={full} onClick={() => editor.change((draft) => addPiece(draft, kit, side, teams.at(-1) ?? 1))}>
          <Icon name="plus" /> Add a {kit.piece}
        </button>
      </div>
      {full && <p role="status">A side can have {counted(MOST_PIECES, kit)} at most.</p>}

      {kit.team === "" && pieces.length > 0 && <div class="forces-team">{rowsOf()}</div>}
      {kit.team !== "" &&
        teams.map((team) => (
          <section key={team} class="forces-team" aria-label={`${kit.team} ${team}`}>
            <TeamHead editor={editor} side={side} team={team} pieces={pieces} />
            {rowsOf(team)}
          </section>
        ))}
    </>
  );
}

function TeamHead({ editor, side, team, pieces }: SideProps & { team: number; pieces: DraftPiece[] }): JSX.Element {
  const kit = editor.system.value;
  const others = pieces.filter((piece) => piece.team !== team);

  function remove(): void {
    editor.select(undefined);
    editor.change(({ sides: { [side]: own } }) => {
      if (own) own.pieces = own.pieces.filter((piece) => piece.team !== team);
    });
  }

  return (
    <div class="row forces-team-head">
      <h3>
        {kit.team} {team}
      </h3>
      <span class="grow quiet">{counted(pieces.length - others.length, kit)}</span>
      <button
        class="square plain"
        aria-label={`One more in ${kit.team} ${team}`}
        disabled={pieces.length >= MOST_PIECES}
        onClick={() => editor.change((draft) => addPiece(draft, kit, side, team))}
      >
        <Icon name="plus" />
      </button>
      <button class="square plain" aria-label={`Remove ${kit.team} ${team}`} onClick={remove}>
        <Icon name="bin" />
      </button>
    </div>
  );
}
