import { useEffect, useState } from "preact/hooks";

import type { Connection } from "./connection";
import { explain, type ReplyBody, type ReplyTo, type RequestBody } from "./messages";

type ValueOf<Body extends RequestBody> = ReplyTo<Body> extends { value: infer Value } ? Value : never;

interface Answer<Value> {
  value?: Value;
  problem?: string;
}

/** The server's answer to a request that changes nothing. It is asked again when the request or `version` changes. */
export function useAnswer<Body extends RequestBody>(
  connection: Connection,
  body: Body,
  version: unknown = undefined,
): Answer<ValueOf<Body>> {
  const [answer, setAnswer] = useState<Answer<ValueOf<Body>>>({});

  useEffect(() => {
    let wanted = true;
    connection.requestUntilAnswered(body).then(
      (reply) => wanted && setAnswer({ value: (reply as ReplyBody).value as ValueOf<Body> }),
      (error) => wanted && setAnswer({ problem: explain(error) }),
    );
    return () => (wanted = false);
  }, [connection, JSON.stringify(body), version]);

  return answer;
}

export interface Task {
  busy: boolean;
  problem?: string;
  run(work: () => Promise<void>): void;
}

/** Work that a button starts: one at a time, and with its failure kept to be shown. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "run">>({ busy: false });

  function run(work: () => Promise<void>): void {
    if (state.busy) return;

    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, problem: explain(error) }),
    );
  }

  return { ...state, run };
}
