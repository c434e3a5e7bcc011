// The two sides of a map: an island's divisions, or a campaign's bases and forces.
import type { JSX } from "preact";

import type { DraftPiece, DraftSide } from "../../../generated/wire/draft_pb";
import { Icon } from "../../ui/icon";
import { SideMark } from "../../ui/side-mark";
import { ListField, NumberField, TextField } from "../fields";
import { nameOfSide } from "../free-table/parts";
import type { EditorProps } from "../layout";
import type { Editor } from "../state/editor";
import { isCampaign } from "./edits";
import { addForce, MOST_FORCES } from "./forces";
import { setBase } from "./roles";

// As a scenario's file allows.
const MOST_DIVISIONS = 50;

interface SideProps extends EditorProps {
  side: number;
}

function changeSide(editor: Editor, side: number, alter: (changed: DraftSide) => void, key?: string): void {
  editor.change(({ sides }) => sides[side] && alter(sides[side]), key && `${key} of side ${side}`);
}

/** By id. While none is chosen, the list says so. */
function regionOptions({ table }: Editor, chosen: number): [number, string][] {
  const regions = table.value.areas.map(({ id, name }): [number, string] => [id, name]);
  regions.sort(([, one], [, other]) => one.localeCompare(other));
  return regions.some(([id]) => id === chosen) ? regions : [[chosen, "Choose…"], ...regions];
}

export function ForceFields({ editor, side, index }: SideProps & { index: number }): JSX.Element | null {
  const force = editor.draft.value.sides[side]?.pieces[index];
  if (!force) return null;

  const change = (fields: Partial<DraftPiece>, key?: string): void =>
    changeSide(editor, side, ({ pieces }) => Object.assign(pieces[index] ?? {}, fields), key);

  return (
    <>
      <TextField label="Name" value={force.name} onChange={(name) => change({ name }, `force ${index}`)} />
      <div class="editor-pair force-pair">
        <ListField
          label="Starts in"
          value={force.area}
          options={regionOptions(editor, force.area)}
          onChange={(area) => change({ area })}
        />
        <ListField
          label="Third battalion"
          value={force.kind}
          options={editor.system.value.kinds.map(({ name, title }) => [name, title])}
          onChange={(kind) => change({ kind })}
        />
      </div>
    </>
  );
}

function Forces({ editor, side }: SideProps): JSX.Element {
  const forces = editor.draft.value.sides[side]?.pieces ?? [];

  return (
    <>
      {forces.map(({ name }, index) => (
        <div key={index} class="map-entry" role="group" aria-label={name || "A force"}>
          <ForceFields editor={editor} side={side} index={index} />
          <button
            class="square plain"
            aria-label={`Delete ${name}`}
            onClick={() => changeSide(editor, side, ({ pieces }) => pieces.splice(index, 1))}
          >
            <Icon name="bin" />
          </button>
        </div>
      ))}
      {forces.length < MOST_FORCES ? (
        <button onClick={() => editor.change((draft) => addForce(draft, editor.system.value, side))}>
          <Icon name="plus" /> Add a force
        </button>
      ) : (
        <p class="quiet">A side can have {MOST_FORCES} forces at most.</p>
      )}
    </>
  );
}

function Base({ editor, side }: SideProps): JSX.Element {
  const base = editor.table.value.areas.find(({ baseOf }) => baseOf === side)?.id ?? 0;

  return (
    <ListField
      label="Base"
      value={base}
      options={regionOptions(editor, base)}
      onChange={(id) => editor.changeTable(({ areas }) => setBase(areas, side, areas[id - 1]))}
    />
  );
}

function Side({ editor, side }: SideProps): JSX.Element {
  const draft = editor.draft.value;
  const campaign = isCampaign(draft);
  const name = nameOfSide(draft, side);

  return (
    <section class="editor-group" aria-label={name}>
      <h2 class="row">
        <SideMark side={side} size={20} />
        {campaign ? name : `${name} ${side === 0 ? "invades" : "defends"}`}
      </h2>
      <div class="editor-pair force-pair">
        <TextField
          label="Side’s name"
          value={draft.sides[side]?.name ?? ""}
          onChange={(typed) => changeSide(editor, side, (changed) => (changed.name = typed), "name")}
        />
        {campaign ? (
          <Base editor={editor} side={side} />
        ) : (
          <NumberField
            label="Divisions"
            value={draft.sides[side]?.divisions ?? 0}
            least={1}
            most={MOST_DIVISIONS}
            onChange={(count) => changeSide(editor, side, (changed) => (changed.divisions = count), "divisions")}
          />
        )}
      </div>
      {campaign && <Forces editor={editor} side={side} />}
    </section>
  );
}

export function ForcesPage({ editor }: EditorProps): JSX.Element {
  return (
    <>
      <Side editor={editor} side={0} />
      <Side editor={editor} side={1} />
    </>
  );
}
