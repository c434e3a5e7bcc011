import type { JSX } from "preact";

import type { EditorProps, Tab } from "../layout";

/** They follow the table's own tab. */
export const PANEL_TABS: Tab[] = [];

/** At the right of the top bar. */
export function BarActions({ editor }: EditorProps): JSX.Element {
  return <span class="quiet">{editor.system.value.title}</span>;
}
