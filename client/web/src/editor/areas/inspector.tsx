import type { JSX } from "preact";

import { type Subject, SubjectKind } from "../../../generated/wire/draft_pb";
import type { Area } from "../../../generated/wire/table_pb";
import { Icon } from "../../ui/icon";
import { ListField, NumberField, TextField, TickField, ToolButton } from "../fields";
import { nameOfSide } from "../free-table/parts";
import type { EditorProps } from "../layout";
import type { Editor } from "../state/editor";
import { areasOf, isCampaign, setRegionTable } from "./edits";
import { ForceFields } from "./forces-page";
import { areLinked, setLink } from "./links";
import { chooseRole, PAINTS, ROLE_NAMES, setBase } from "./roles";
import { centreTool } from "./tools";

const MOST_POINTS = 9;

interface AreaProps extends EditorProps {
  area: Area;
  index: number;
}

function changeArea(editor: Editor, index: number, alter: (area: Area, areas: Area[]) => void, key?: string): void {
  editor.changeTable(({ areas }) => areas[index] && alter(areas[index], areas), key && `${key} of area ${index}`);
}

function Roles({
  editor,
  area,
  index,
  title,
  roles,
}: AreaProps & { title: string; roles: readonly string[] }): JSX.Element {
  const has = (role: string): boolean => area.roles.includes(role) || (role === "coast" && has("beach"));

  return (
    <fieldset class="area-roles">
      <legend>{title}</legend>
      {roles.map((role) => (
        <TickField
          label={ROLE_NAMES[role] ?? role}
          value={has(role)}
          onChange={(wanted) => changeArea(editor, index, (changed) => chooseRole(changed, role, wanted))}
        />
      ))}
    </fieldset>
  );
}

function RegionFields({ editor, area, index }: AreaProps): JSX.Element {
  const draft = editor.draft.value;
  const tables = editor.kit.regionTables;

  return (
    <>
      <ListField
        label="Battles are fought on"
        value={tables.find(({ name }) => name === draft.regionTables[index])}
        options={tables.map((table) => [table, `${table.title} (${table.systemTitle})`])}
        onChange={(table) => table && editor.change((changed) => setRegionTable(changed, index, table))}
      />
      <div class="editor-pair">
        <NumberField
          label="Victory points"
          value={area.points}
          least={0}
          most={MOST_POINTS}
          onChange={(points) => changeArea(editor, index, (changed) => (changed.points = points), "points")}
        />
        <ListField<number | undefined>
          label="Base of"
          value={area.baseOf}
          options={[[undefined, "Nobody"], ...[0, 1].map((side): [number, string] => [side, nameOfSide(draft, side)])]}
          onChange={(side) =>
            changeArea(editor, index, (changed, areas) =>
              side === undefined ? (changed.baseOf = undefined) : setBase(areas, side, changed),
            )
          }
        />
      </div>
    </>
  );
}

function Neighbours({ editor, area, index }: AreaProps): JSX.Element {
  const others = editor.table.value.areas
    .map((other, place) => ({ other, place }))
    .filter(({ place }) => place !== index)
    .sort((first, second) => first.other.name.localeCompare(second.other.name));
  const unlinked = others.filter(({ other }) => !areLinked(area, other));
  const link = (place: number, linked: boolean): void =>
    changeArea(editor, index, (changed, areas) => setLink(changed, areas[place] ?? changed, linked));

  return (
    <>
      <fieldset class="area-neighbours">
        <legend>Next to</legend>
        {others
          .filter(({ other }) => areLinked(area, other))
          .map(({ other, place }) => (
            <button key={place} aria-label={`Unlink ${other.name}`} onClick={() => link(place, false)}>
              {other.name}
              <Icon name="close" />
            </button>
          ))}
        {unlinked.length === others.length && <p class="quiet">Nothing yet.</p>}
      </fieldset>
      {unlinked.length > 0 && (
        <ListField
          key={unlinked.length}
          label="Link it to"
          value={-1}
          options={[[-1, "Choose…"], ...unlinked.map(({ other, place }): [number, string] => [place, other.name])]}
          onChange={(place) => link(place, true)}
        />
      )}
    </>
  );
}

function AreaFields(props: AreaProps): JSX.Element {
  const { editor, area, index } = props;
  const campaign = isCampaign(editor.draft.value);

  return (
    <>
      <TextField
        label="Name"
        value={area.name}
        onChange={(name) => changeArea(editor, index, (changed) => (changed.name = name), "name")}
      />
      {campaign ? (
        <RegionFields {...props} />
      ) : (
        <Roles {...props} title="What it is" roles={["beach", "coast", "hq"]} />
      )}
      <Neighbours {...props} />
      <Roles {...props} title="Paint" roles={campaign ? [...PAINTS, "isle"] : PAINTS} />
      <ToolButton editor={editor} tool={centreTool(editor, index)}>
        <Icon name="pin" />
        Move where pieces stand
      </ToolButton>
    </>
  );
}

export function Inspector({ editor, subject }: EditorProps & { subject: Subject }): JSX.Element | null {
  const { kind, index, side = 0 } = subject;
  if (kind === SubjectKind.PIECE) return <ForceFields editor={editor} side={side} index={index} />;

  const area = areasOf(editor.draft.value)[index];
  return area ? <AreaFields editor={editor} area={area} index={index} /> : null;
}
