import type { JSX } from "preact";

import { type Draft, type DraftPiece, type Subject, SubjectKind } from "../../../generated/wire/draft_pb";
import { type Feature, type Objective, TerrainKind } from "../../../generated/wire/table_pb";
import { INCH } from "../../game/board/geometry";
import { contains } from "../../scenery/geometry";
import { Icon } from "../../ui/icon";
import { InchesField, ListField, NumberField, TextField, TickField } from "../fields";
import type { EditorProps } from "../layout";
import { areMen, freeTeam, MOST_TEAMS, teamsOf } from "../panels/recruiting";
import { subject as subjectOf } from "../state/subjects";
import { addObjective, buildingAt, movesTeam, nameOfSide, pieceOf, sameOutline, whyNoMore } from "./parts";
import { NARROWEST_ROAD, WIDEST_ROAD } from "./resizing";
import { asKind, isLine, terrainOf, TERRAINS } from "./terrain";

// As a scenario's file allows.
const TALLEST = 100 * INCH;
const MOST_VICTORY_POINTS = 1_000;

interface InspectorProps extends EditorProps {
  subject: Subject;
}

/** Typing in one field is one step to undo. */
function setterOf<Part extends object>(
  { editor, subject }: InspectorProps,
  find: (draft: Draft) => Part | undefined,
): (values: Partial<Part>) => void {
  return (values) =>
    editor.change((draft) => Object.assign(find(draft) ?? {}, values), JSON.stringify([subject, Object.keys(values)]));
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function ObjectiveButton({ editor, feature }: EditorProps & { feature: Feature }): JSX.Element {
  const place = editor.table.value.objectives.findIndex(({ outline }) => sameOutline(feature.points, outline?.points));

  function press(): void {
    const refusal = whyNoMore(editor.draft.value, subjectOf(SubjectKind.OBJECTIVE));
    const name = capitalised(feature.name.replace(/^the /i, ""));

    if (place >= 0) editor.select(subjectOf(SubjectKind.OBJECTIVE, place));
    else if (refusal) editor.say(refusal);
    else editor.change((draft) => editor.select(addObjective(draft, feature.points, name)));
  }

  return (
    <button onClick={press}>
      <Icon name="rally" /> {place >= 0 ? "Its objective" : "Make it an objective"}
    </button>
  );
}

function FeatureFields(props: InspectorProps & { feature: Feature }): JSX.Element {
  const { editor, subject, feature } = props;
  const { kind, name, height, width, flatRoof, style } = feature;
  const terrain = terrainOf(kind);
  const set = setterOf(props, ({ table }) => table?.features[subject.index]);
  const kinds = TERRAINS.filter((other) => isLine(other.kind) === isLine(kind));

  function setRoof(flat: boolean): void {
    editor.change((draft) => {
      Object.assign(draft.table?.features[subject.index] ?? {}, { flatRoof: flat });
      for (const piece of draft.sides.flatMap(({ pieces }) => pieces)) {
        if (!flat && piece.at && contains(feature.points, piece.at)) piece.onRoof = false;
      }
    });
  }

  return (
    <>
      <TextField
        label="Name"
        placeholder="Optional, such as the mill"
        value={name}
        onChange={(name) => set({ name })}
      />
      <div class="editor-pair">
        <ListField
          label="Kind"
          value={kind}
          options={kinds.map((other) => [other.kind, other.name])}
          onChange={(kind) => set(asKind(kind))}
        />
        {(!terrain?.fixedHeight || height !== 0) && (
          <InchesField
            label="Height"
            placeholder={kind === TerrainKind.HILL ? undefined : "Usual"}
            least={INCH / 100}
            most={TALLEST}
            value={height}
            onChange={(height) => set({ height })}
          />
        )}
        {kind === TerrainKind.ROAD && (
          <InchesField
            label="Width"
            least={NARROWEST_ROAD}
            most={WIDEST_ROAD}
            value={width}
            onChange={(width) => set({ width })}
          />
        )}
      </div>
      {kind === TerrainKind.BUILDING && (
        <TickField label="A flat roof, which men can climb" value={flatRoof} onChange={setRoof} />
      )}
      {terrain?.styles && !flatRoof && (
        <ListField
          label="Looks"
          value={terrain.styles.some(([known]) => known === style) ? style : ""}
          options={terrain.styles}
          onChange={(style) => set({ style })}
        />
      )}
      {!isLine(kind) && kind !== TerrainKind.WATER && <ObjectiveButton editor={editor} feature={feature} />}
      <p class="quiet">{terrain?.effect}</p>
    </>
  );
}

function ObjectiveFields(props: InspectorProps & { objective: Objective }): JSX.Element {
  const { name, points } = props.objective;
  const set = setterOf(props, ({ table }) => table?.objectives[props.subject.index]);

  return (
    <>
      <TextField label="Name" value={name} onChange={(name) => set({ name })} />
      <NumberField
        label="Victory points"
        least={1}
        most={MOST_VICTORY_POINTS}
        value={points}
        onChange={(points) => set({ points })}
      />
    </>
  );
}

function PieceFields(props: InspectorProps & { piece: DraftPiece }): JSX.Element {
  const { editor, subject, piece } = props;
  const [draft, kit] = [editor.draft.value, editor.system.value];
  const set = setterOf(props, (copy) => pieceOf(copy, subject));

  const pieces = draft.sides[subject.side ?? 0]?.pieces ?? [];
  const teams = teamsOf(pieces).map((team): [number, string] => [team, String(team)]);
  if (freeTeam(pieces) <= MOST_TEAMS) teams.push([freeTeam(pieces), "A new one"]);

  return (
    <>
      <div class="editor-pair">
        <TextField label="Name" value={piece.name} onChange={(name) => set({ name })} />
        {kit.team && (
          <ListField
            label={capitalised(kit.team)}
            value={piece.team}
            options={teams}
            onChange={(team) => set({ team })}
          />
        )}
      </div>
      <ListField
        label={areMen(kit) ? "Weapon" : "Type"}
        value={piece.kind}
        options={kit.kinds.map(({ name, title }) => [name, title])}
        onChange={(kind) => set({ kind })}
      />
      {(piece.onRoof || (areMen(kit) && buildingAt(draft, piece.at)?.flatRoof)) && (
        <TickField label="On the roof" value={piece.onRoof} onChange={(onRoof) => set({ onRoof })} />
      )}
      {kit.team && (
        <TickField
          label={`Move the whole ${kit.team} together`}
          value={movesTeam.value}
          onChange={(on) => (movesTeam.value = on)}
        />
      )}
    </>
  );
}

export function Inspector(props: InspectorProps): JSX.Element {
  const { kind, index, side = 0 } = props.subject;
  const [draft, table] = [props.editor.draft.value, props.editor.table.value];
  const piece = pieceOf(draft, props.subject);
  const feature = kind === SubjectKind.FEATURE && table.features[index];
  const objective = kind === SubjectKind.OBJECTIVE && table.objectives[index];

  if (piece) return <PieceFields {...props} piece={piece} />;
  if (feature) return <FeatureFields {...props} feature={feature} />;
  if (objective) return <ObjectiveFields {...props} objective={objective} />;
  return (
    <p class="quiet">
      {`Before the battle, ${nameOfSide(draft, side)} may rearrange its pieces anywhere in here. `}
      Without a zone, they start just where you put them.
    </p>
  );
}
