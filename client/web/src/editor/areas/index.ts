import type { Layout } from "../../../generated/wire/library_pb";
import type { Tab, TableLayout } from "../layout";

export const AREA_LAYOUTS: Partial<Record<Layout, TableLayout>> = {};

/** They follow the map's own tab. */
export const AREA_TABS: Tab[] = [];
