// A piece of work as the shelf holds it.
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";

import { type Draft, DraftSchema } from "../../../generated/wire/draft_pb";
import { randomId } from "../../net/random";
import type { KeptDraft } from "../shelf";
import type { Work } from "./editor";

// A browser gives a site about 2.5 million characters. This is a hundred steps of most drafts, and six of a large map.
const HISTORY_CHARACTERS = 400_000;

const texts = new WeakMap<Draft, string>();

function textOf(draft: Draft): string {
  const text = texts.get(draft) ?? base64Encode(toBinary(DraftSchema, draft));
  texts.set(draft, text);
  return text;
}

function draftOf(text: string): Draft {
  const draft = fromBinary(DraftSchema, base64Decode(text));
  texts.set(draft, text);
  return draft;
}

/** The last of them, as many as fit. */
function nearest(drafts: readonly Draft[], characters: number): Draft[] {
  let left = characters;
  return drafts.slice(drafts.findLastIndex((draft) => (left -= textOf(draft).length) < 0) + 1);
}

export function packed({ id, history, origin, safe }: Work, member: string): KeptDraft {
  const past = nearest(history.past, HISTORY_CHARACTERS * 0.8);
  const drafts = [...past, history.present, ...nearest(history.future, HISTORY_CHARACTERS * 0.2).reverse()];

  return {
    id,
    title: history.present.title,
    member,
    unsaved: history.present !== safe,
    keptAt: Date.now(),
    stamp: randomId(),
    ...origin,
    steps: drafts.map(textOf),
    present: past.length,
    safe: safe ? drafts.indexOf(safe) : -1,
  };
}

export function withoutHistory(kept: KeptDraft): KeptDraft {
  return { ...kept, steps: kept.steps.slice(kept.present, kept.present + 1), present: 0, safe: kept.unsaved ? -1 : 0 };
}

/** Nothing, if it is damaged. */
export function unpacked({ id, scenario, revision, steps, present: place, safe }: KeptDraft): Work | undefined {
  try {
    const drafts = steps.map(draftOf);
    const [past, present, future] = [drafts.slice(0, place), drafts[place], drafts.slice(place + 1).reverse()];
    return present && { id, history: { past, present, future }, origin: { scenario, revision }, safe: drafts[safe] };
  } catch {
    return undefined;
  }
}
