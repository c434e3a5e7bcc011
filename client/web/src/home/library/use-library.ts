import { useEffect, useState } from "preact/hooks";

import { RefusalCode } from "../../../generated/wire/envelope_pb";
import type { LibraryScenario } from "../../../generated/wire/library_pb";
import { clubSecret } from "../../club/saved-links";
import { explain, isRefusal, type Connection } from "../../net/connection";

export interface Library {
  /** None for someone without the club link. */
  scenarios: readonly LibraryScenario[];
  /** The server no longer knows the club link that this device holds. */
  linkReplaced?: boolean;
  problem?: string;
  refresh(): void;
}

/** The server does not announce changes to it, so it is asked for again whenever the page is come back to. */
export function useLibrary(connection: Connection): Library {
  const [state, setState] = useState<Omit<Library, "refresh">>({ scenarios: [] });
  const [askings, setAskings] = useState(0);
  const secret = clubSecret.current.value;
  const member = connection.member.value;
  const refresh = (): void => setAskings((count) => count + 1);

  useEffect(() => {
    const refreshIfShown = (): void => (document.hidden ? undefined : refresh());
    document.addEventListener("visibilitychange", refreshIfShown);
    return () => document.removeEventListener("visibilitychange", refreshIfShown);
  }, []);

  useEffect(() => {
    if (secret === "") return;

    let wanted = true;
    connection.requestUntilAnswered({ case: "listScenarios", value: { clubSecret: secret } }).then(
      ({ value: { scenarios } }) => wanted && setState({ scenarios }),
      (error) => {
        const linkReplaced = isRefusal(error, RefusalCode.BAD_LINK);
        if (wanted) setState({ scenarios: [], linkReplaced, problem: linkReplaced ? undefined : explain(error) });
      },
    );
    return () => (wanted = false);
  }, [connection, secret, member, askings]);

  return { ...state, refresh };
}

/** As it stands now. */
export async function findInLibrary(connection: Connection, scenario: string): Promise<LibraryScenario | undefined> {
  const { value } = await connection.request({
    case: "listScenarios",
    value: { clubSecret: clubSecret.current.peek() },
  });
  return value.scenarios.find(({ info }) => info?.name === scenario);
}
