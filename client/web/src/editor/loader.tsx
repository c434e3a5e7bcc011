import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Connection } from "../net/connection";
import { Threshold } from "./threshold";

interface ScreenProps {
  connection: Connection;
}

const NOT_FETCHED = "The server cannot be reached, or has been upgraded since this page was loaded.";

/** Fetches the editor, which most visits never need, and then shows it. */
export function EditorLoader({ connection }: ScreenProps): JSX.Element {
  const [loaded, setLoaded] = useState<{ Screen?: ComponentType<ScreenProps>; failed?: boolean }>({});

  useEffect(() => {
    import("./editor-screen").then(
      ({ EditorScreen }) => setLoaded({ Screen: EditorScreen }),
      () => setLoaded({ failed: true }),
    );
  }, []);

  if (loaded.Screen) return <loaded.Screen connection={connection} />;
  return (
    <Threshold problem={loaded.failed ? NOT_FETCHED : undefined}>
      {loaded.failed && (
        <button class="go" onClick={() => location.reload()}>
          Load the page again
        </button>
      )}
    </Threshold>
  );
}
