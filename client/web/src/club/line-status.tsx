import "./line-status.css";

import type { JSX } from "preact";

import type { Connection } from "../net/connection";
import { Note } from "../ui/note";

/** Says when the page needs reloading and, unless the screen does so itself, when the line is down. */
export function LineStatus({ connection, showOffline }: { connection: Connection; showOffline: boolean }): JSX.Element {
  const outdated = connection.outdated.value;
  const offline = connection.status.value === "offline";

  return (
    <div class="line-status" aria-live="polite">
      {outdated && (
        <Note>
          Sandtable has been upgraded.{" "}
          <button type="button" class="go" onClick={() => location.reload()}>
            Reload
          </button>
        </Note>
      )}
      {!outdated && offline && showOffline && <Note>The server cannot be reached. Trying again…</Note>}
    </div>
  );
}
