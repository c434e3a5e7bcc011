import type { ComponentChildren, JSX } from "preact";

import { FigureShape } from "../../ui/piece-art";
import { InchesField, ToolButton } from "../fields";
import { nameOfSide } from "../free-table/parts";
import { LONGEST_SIDE, SHORTEST_SIDE } from "../free-table/resizing";
import type { EditorProps, Tool } from "../layout";
import { isCampaign } from "./edits";
import { cornersOf } from "./links";
import { PAINTS, ROLE_NAMES } from "./roles";
import { Land, SAMPLES } from "./samples";
import { baseTool, drawTool, forceTool, joinTool, linkTool, roadTool, roleTool, rubberTool, splitTool } from "./tools";

interface TileProps extends EditorProps {
  tool: Tool;
  name: string;
  children?: ComponentChildren;
}

function MapTile({ editor, tool, name, children }: TileProps): JSX.Element {
  return (
    <ToolButton editor={editor} tool={tool} class="tile">
      <svg class="map-sample" viewBox="-40 -23 80 46" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <Land />
        {children ?? SAMPLES[tool.id]}
      </svg>
      <span>{name}</span>
    </ToolButton>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="editor-group">
      <h2>{title}</h2>
      <div class="tool-grid">{children}</div>
    </section>
  );
}

function IslandStakes({ editor }: EditorProps): JSX.Element {
  return (
    <Group title="Beaches and HQs">
      <MapTile editor={editor} tool={roleTool(editor, "beach")} name="Beach" />
      <MapTile editor={editor} tool={roleTool(editor, "hq")} name="HQ">
        <FigureShape figure="hq" side={1} size={40} />
      </MapTile>
    </Group>
  );
}

function CampaignStakes({ editor }: EditorProps): JSX.Element {
  return (
    <Group title="Bases and forces">
      {[0, 1].map((side) => {
        const name = nameOfSide(editor.draft.value, side);
        return (
          <>
            <MapTile editor={editor} tool={baseTool(editor, side, name)} name={`${name} base`}>
              <FigureShape figure="hq" side={side} size={40} />
            </MapTile>
            <MapTile editor={editor} tool={forceTool(editor, side, name)} name={`${name} force`}>
              <FigureShape figure="force" side={side} size={36} />
            </MapTile>
          </>
        );
      })}
    </Group>
  );
}

/** The map cannot be made smaller than its land. */
function MapSize({ editor }: EditorProps): JSX.Element {
  const { width, depth, areas } = editor.table.value;
  const corners = areas.flatMap(cornersOf);
  const range = (axis: "x" | "y"): { least: number; most: number; patient: boolean } => ({
    least: corners.reduce((least, corner) => Math.max(least, corner[axis]), SHORTEST_SIDE),
    most: LONGEST_SIDE,
    patient: true,
  });
  const resize = (size: { width: number } | { depth: number }): void =>
    editor.changeTable((table) => Object.assign(table, size));

  return (
    <section class="editor-group">
      <h2>Size of the map</h2>
      <div class="editor-pair">
        <InchesField label="Width" value={width} {...range("x")} onChange={(width) => resize({ width })} />
        <InchesField label="Depth" value={depth} {...range("y")} onChange={(depth) => resize({ depth })} />
      </div>
    </section>
  );
}

export function Palette({ editor }: EditorProps): JSX.Element {
  const campaign = isCampaign(editor.draft.value);

  return (
    <>
      <Group title={campaign ? "Regions" : "Areas"}>
        <MapTile editor={editor} tool={drawTool(editor)} name="Draw" />
        <MapTile editor={editor} tool={splitTool(editor)} name="Split" />
        <MapTile editor={editor} tool={joinTool(editor)} name="Join" />
        <MapTile editor={editor} tool={linkTool(editor)} name="Links" />
      </Group>
      {campaign ? <CampaignStakes editor={editor} /> : <IslandStakes editor={editor} />}
      <Group title="Paint">
        {PAINTS.map((paint) => (
          <MapTile editor={editor} tool={roleTool(editor, paint)} name={ROLE_NAMES[paint] ?? paint} />
        ))}
        <MapTile editor={editor} tool={roadTool(editor)} name="Road" />
        <MapTile editor={editor} tool={rubberTool(editor)} name="Rub out" />
      </Group>
      <MapSize editor={editor} />
    </>
  );
}
