import "./panels.css";

import { SubjectKind } from "../../../generated/wire/draft_pb";
import { Layout } from "../../../generated/wire/library_pb";
import type { Tab } from "../layout";
import { BriefingPage } from "./briefing";
import { ForcesPage } from "./forces";
import { RulesPage } from "./rules";

export { BarActions } from "./bar-actions";

/** They follow the table's own tab. */
export const PANEL_TABS: Tab[] = [
  {
    name: "forces",
    label: "Forces",
    icon: "team",
    Page: ForcesPage,
    shown: (editor) => editor.system.value.layout === Layout.FREE_TABLE,
    mends: ({ kind }) => kind === SubjectKind.SIDE || kind === SubjectKind.PIECE,
  },
  {
    name: "briefing",
    label: "Briefing",
    icon: "rally",
    Page: BriefingPage,
    mends: ({ kind }) => kind === SubjectKind.UNSPECIFIED,
  },
  { name: "rules", label: "Rules", icon: "book", Page: RulesPage, mends: ({ kind }) => kind === SubjectKind.SETTING },
];
