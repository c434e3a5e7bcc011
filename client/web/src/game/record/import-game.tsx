import "./record.css";

import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { linkTo } from "../../club/links";
import { keepIssued, onlookerSecrets } from "../../club/saved-links";
import { Section } from "../../home/section";
import type { Connection } from "../../net/connection";
import { useTask } from "../../net/hooks";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { importGame } from "./files";

/** For the home page of someone who holds the club link. */
export function ImportGame({ connection, clubSecret }: { connection: Connection; clubSecret: string }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const task = useTask();

  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];

    // So that the same file can be chosen again.
    input.value = "";
    if (file) task.run(() => upload(file));
  }

  async function upload(file: File): Promise<void> {
    const imported = await importGame(connection, clubSecret, file);
    const gameId = imported.game?.id ?? "";
    const onlookers = imported.invitations.find(({ seat }) => seat === undefined);

    keepIssued(imported);
    onlookerSecrets.update((secrets) => ({ ...secrets, [gameId]: onlookers?.secret }));
    location.href = linkTo("game", gameId);
  }

  return (
    <Section title="A game from elsewhere" class="home-import">
      <div class="row import-game">
        <p class="grow quiet">Bring in a game that was exported from another server, to replay it or to play on.</p>
        <input ref={chooser} type="file" accept=".json" hidden onChange={(event) => take(event.currentTarget)} />
        <button type="button" disabled={task.busy} onClick={() => chooser.current?.click()}>
          <Icon name="upload" />
          {task.busy ? "Importing…" : "Import a game"}
        </button>
      </div>
      <Problem text={task.problem} />
    </Section>
  );
}
