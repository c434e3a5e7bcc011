// The drafts that this browser keeps. Each has a key of its own, so that two tabs can work on two at once.
import { signal } from "@preact/signals";

import { storageKey } from "../club/storage";

export interface KeptDraft {
  id: string;
  title: string;
  /** Whose secrets it holds: a member's id, or nothing for a newcomer. */
  member: string;
  unsaved: boolean;
  /** In milliseconds since 1970. */
  keptAt: number;
  /** New at each writing. */
  stamp: string;
  scenario: string;
  revision: number;
  /** Drafts in base64, oldest first, and the places among them of the present one and of the saved one. */
  steps: string[];
  present: number;
  safe: number;
}

const PREFIX = storageKey("draft:");
const OWN_KEY = storageKey("own-draft");

/** Counts the changes to the shelf, by any tab. */
export const shelfChanges = signal(0);

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) shelfChanges.value = shelfChanges.peek() + 1;
});

function unlessRefused<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

// Those that storage would not take last as long as the page, which asks before it is closed.
const unstored = new Map<string, KeptDraft>();

addEventListener("beforeunload", (event) => {
  if ([...unstored.values()].some(({ unsaved }) => unsaved)) event.preventDefault();
});

export function keptDraft(id: string): KeptDraft | undefined {
  if (unstored.has(id)) return unstored.get(id);

  const kept = unlessRefused(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? "") as KeptDraft | null);
  return Array.isArray(kept?.steps) ? kept : undefined;
}

/** The latest first. A component that calls this is drawn again when they change. */
export function keptDrafts(memberId: string | undefined): KeptDraft[] {
  void shelfChanges.value;

  const keys = unlessRefused(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));

  return [...new Set([...stored, ...unstored.keys()])]
    .flatMap((id) => keptDraft(id) ?? [])
    .filter(({ member }) => member === "" || member === memberId)
    .sort((one, other) => other.keptAt - one.keptAt);
}

/** Whether it will outlast the page: storage may be full or refused. */
export function keepDraft(kept: KeptDraft): boolean {
  unstored.set(kept.id, kept);
  unlessRefused(() => {
    localStorage.setItem(PREFIX + kept.id, JSON.stringify(kept));
    unstored.delete(kept.id);
  });

  shelfChanges.value = shelfChanges.peek() + 1;
  return !unstored.has(kept.id);
}

export function discardDraft(id: string): void {
  unstored.delete(id);
  unlessRefused(() => localStorage.removeItem(PREFIX + id));
  shelfChanges.value = shelfChanges.peek() + 1;
}

let own: string | undefined;

/** The draft that this tab is working on, which a reload comes back to. */
export function ownDraft(): string | undefined {
  return own ?? unlessRefused(() => sessionStorage.getItem(OWN_KEY)) ?? undefined;
}

export function markOwnDraft(id: string): void {
  own = id;
  unlessRefused(() => sessionStorage.setItem(OWN_KEY, id));
}
