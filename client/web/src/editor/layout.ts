// What a kind of table gives the editor. Every spot is on the table, in hundredths of an inch.
import type { ComponentType } from "preact";

import type { Draft, Subject } from "../../generated/wire/draft_pb";
import type { Spot } from "../game/board/geometry";
import type { Tag } from "../game/board/tags";
import type { IconName } from "../ui/icon";
import type { Editor } from "./state/editor";

export interface EditorProps {
  editor: Editor;
}

export type EditorPart = ComponentType<EditorProps>;

/** Something on the table that can be selected, moved and reshaped. */
export interface Shape {
  subject: Subject;
  /** For a screen reader, and for the heading of its inspector. */
  name: string;
  form: "outline" | "line" | "spot";
  points: readonly Spot[];
  /** Of a line or a spot, as it is drawn. */
  width?: number;
  /** An outline that is picked by its edge, or inside only where nothing else lies. */
  hollow?: boolean;
  /** Only its corners move. */
  anchored?: boolean;
}

/** How a tool draws: taps give the corners one by one, and a drag gives a whole shape at once. */
export interface Sketching {
  drag: "box" | "blob" | "line";
  /** A line that is finished as soon as it has this many points. */
  mostPoints?: number;
  /** Its points also snap to any part of a line, as a door does to its wall. */
  onLines?: boolean;
  done(points: Spot[]): void;
}

export interface Drag {
  move(to: Spot): void;
  /** Without a spot, the drag was broken off. */
  end(at: Spot | undefined): void;
}

/** What the pointer does while it is in `editor.tool`. Escape and the Done button put it down. */
export interface Tool {
  id: string;
  /** Shown over the table: "Tap where he stands." */
  hint: string;
  sketch?: Sketching;
  /** `shape` is what lies there. */
  tap?(at: Spot, shape: Shape | undefined): void;
  /** Without a Drag, the table is panned. */
  drag?(from: Spot, shape: Shape | undefined): Drag | undefined;
  /** Drawn in SVG, in screen pixels, while it is in hand. */
  Marks?: EditorPart;
  tags?(): Tag[];
  /** Takes the palette's place while it is in hand. */
  Page?: EditorPart;
}

export interface TableLayout {
  /** The first tab's name, and what that tab shows while nothing is selected: the tools, and the table's settings. */
  tabLabel: string;
  Palette: EditorPart;
  /** The fields of the selected shape. The editor adds the heading, Duplicate and Delete. */
  Inspector: ComponentType<EditorProps & { subject: Subject }>;

  /** Drawn in SVG over the scenery: Ground in the table's units, and Marks in screen pixels (see `editor.camera`). */
  Ground?: EditorPart;
  Marks?: EditorPart;
  /** Words on the table, which keep clear of each other. See `tagBeside`. */
  tags?(editor: Editor): Tag[];
  /** The indexes of the features whose roofs are lifted. */
  openBuildings?(draft: Draft): ReadonlySet<number>;
  /** Buttons to stand beside Snap, below the table. */
  Buttons?: EditorPart;

  shapes(draft: Draft): Shape[];
  /** The other shapes that go along when this one is moved. */
  companions?(draft: Draft, subject: Subject): Subject[];

  // These are called inside `editor.change`, once for each drag or key.
  reshape(draft: Draft, subject: Subject, points: Spot[]): void;
  remove(draft: Draft, subject: Subject): void;
  /** Adds a copy that lies at `points`, and gives its subject. */
  duplicate?(draft: Draft, subject: Subject, points: Spot[]): Subject;
  /** Why this one can have no copy, if it cannot. */
  whyNoCopy?(draft: Draft, subject: Subject): string | undefined;
}

/** A page of the side panel. */
export interface Tab {
  name: string;
  label: string;
  icon: IconName;
  Page: EditorPart;
  /** Whether this draft has the tab at all. */
  shown?(editor: Editor): boolean;
  /** Whether a problem with this subject, which has no shape on the table, is mended here. */
  mends?(subject: Subject): boolean;
}
