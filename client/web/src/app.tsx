import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { GameScreen } from "./game/game-screen";
import type { Connection } from "./net/connection";
import { PieceArt } from "./ui/piece-art";

const hash = signal(location.hash);
addEventListener("hashchange", () => (hash.value = location.hash));

export function App({ connection }: { connection: Connection }): JSX.Element {
  const gameId = new URLSearchParams(hash.value.slice(1)).get("game");

  return (
    <>
      <PieceArt />
      {gameId ? <GameScreen key={gameId} connection={connection} gameId={gameId} /> : <h1>Sandtable</h1>}
    </>
  );
}
