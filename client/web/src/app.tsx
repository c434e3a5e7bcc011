import type { JSX } from "preact";

import { LineStatus } from "./club/line-status";
import { LinkScreen } from "./club/link-screen";
import type { Route } from "./club/links";
import { PersonalLinkScreen } from "./club/personal-link-screen";
import { route } from "./club/route";
import { onlookerSecrets } from "./club/saved-links";
import { EditorLoader } from "./editor/loader";
import { GameScreen } from "./game/game-screen";
import { HomeScreen } from "./home/home-screen";
import type { Connection } from "./net/connection";
import { SceneryArt } from "./scenery/scenery-art";
import { PieceArt } from "./ui/piece-art";

export function App({ connection }: { connection: Connection }): JSX.Element {
  const { kind, value } = route.value;

  return (
    <>
      <PieceArt />
      <SceneryArt />
      <Screen key={`${kind}=${value}`} connection={connection} shown={route.value} />
      <LineStatus connection={connection} showOffline={kind !== "game"} />
    </>
  );
}

function Screen({ connection, shown }: { connection: Connection; shown: Route }): JSX.Element {
  const { kind, value } = shown;

  switch (kind) {
    case "home":
      return <HomeScreen connection={connection} />;
    case "game":
    case "projector":
      return (
        <GameScreen
          connection={connection}
          gameId={value}
          onlookerSecret={onlookerSecrets.current.value[value]}
          projected={kind === "projector"}
        />
      );
    case "editor":
      return <EditorLoader connection={connection} />;
    case "me":
      return <PersonalLinkScreen connection={connection} secret={value} />;
    case "club":
    case "join":
    case "watch":
      return <LinkScreen connection={connection} secret={value} />;
  }
}
