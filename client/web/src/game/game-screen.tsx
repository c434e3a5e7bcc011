import type { JSX } from "preact";

import type { Connection } from "../net/connection";

interface GameScreenProps {
  connection: Connection;
  gameId: string;
  onlookerSecret?: string;
}

export function GameScreen({ gameId }: GameScreenProps): JSX.Element {
  return <h1>Game {gameId}</h1>;
}
