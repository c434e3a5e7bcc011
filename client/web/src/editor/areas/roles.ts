// What an area is, and how it is painted. Each function alters what it is given.
import type { Area } from "../../../generated/wire/table_pb";

export const PAINTS = ["woods", "hill", "village", "fields", "desert"] as const;

export const ROLE_NAMES: Readonly<Record<string, string>> = {
  beach: "Beach",
  coast: "Coast",
  hq: "HQ",
  woods: "Woods",
  hill: "Hill",
  village: "Village",
  fields: "Fields",
  desert: "Desert",
  isle: "Sandy shore",
};

export function setRole(area: Area, role: string, wanted: boolean): void {
  if (area.roles.includes(role) !== wanted) {
    area.roles = wanted ? [...area.roles, role] : area.roles.filter((each) => each !== role);
  }
}

/** A beach is on the coast without saying so, and is left there when it stops being a beach. */
export function chooseRole(area: Area, role: string, wanted: boolean): void {
  if (role === "beach") setRole(area, "coast", !wanted);
  if (role === "coast") setRole(area, "beach", false);
  setRole(area, role, wanted);
}

export function followShore(area: Area, onShore: boolean): void {
  if (!onShore || !area.roles.includes("beach")) chooseRole(area, "coast", onShore);
}

/** Each side has one base, and they differ. */
export function setBase(areas: readonly Area[], side: number, base: Area | undefined): void {
  for (const area of areas) {
    if (area === base) area.baseOf = side;
    else if (area.baseOf === side) area.baseOf = undefined;
  }
}
