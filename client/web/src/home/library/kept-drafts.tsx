import "./library.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { resumeDraft } from "../../editor/entrance";
import { discardDraft, type KeptDraft, keptDrafts } from "../../editor/shelf";
import type { Connection } from "../../net/connection";
import { Icon } from "../../ui/icon";
import { timeAgo } from "../standing";

export function unsavedDrafts(connection: Connection): KeptDraft[] {
  return keptDrafts(connection.member.value?.id).filter(({ unsaved }) => unsaved);
}

export function KeptDrafts({ connection }: { connection: Connection }): JSX.Element | null {
  const drafts = unsavedDrafts(connection);
  if (drafts.length === 0) return null;

  return (
    <div class="kept-drafts">
      {drafts.map((draft) => (
        <DraftRow key={draft.id} draft={draft} />
      ))}
    </div>
  );
}

function DraftRow({ draft: { id, title, keptAt } }: { draft: KeptDraft }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const name = title.trim() || "A scenario without a title";

  return (
    <article class="row home-plate kept-draft" aria-label={`Draft: ${name}`}>
      <div class="grow">
        <h3>{name}</h3>
        <p class="quiet">
          {asking ? "Throw this draft away for good?" : `Not saved · changed ${timeAgo((Date.now() - keptAt) / 1000)}`}
        </p>
      </div>
      <div class="row">
        <button type="button" onClick={() => (asking ? discardDraft(id) : resumeDraft(id))}>
          {asking ? "Throw it away" : "Go on with your draft"}
        </button>
        <button
          type="button"
          class={asking ? "" : "square plain"}
          aria-label={asking ? undefined : "Discard the draft"}
          onClick={() => setAsking(!asking)}
        >
          {asking ? "Keep it" : <Icon name="bin" />}
        </button>
      </div>
    </article>
  );
}
