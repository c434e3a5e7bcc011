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
  const ask = async (): Promise<ValueOf<Body>> => {
    const reply: ReplyBody = await connection.requestUntilAnswered(body);
    return reply.value as ValueOf<Body>;
  };
  return useFetched(ask, [connection, JSON.stringify(body), version]);
}

/** What `fetch` gives. It is called again when any of `inputs` changes. */
export function useFetched<Value>(fetch: () => Promise<Value>, inputs: readonly unknown[]): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});

  useEffect(() => {
    let wanted = true;
    fetch().then(
      (value) => wanted && setAnswer({ value }),
      (error) => wanted && setAnswer({ problem: explain(error) }),
    );
    return () => (wanted = false);
  }, inputs);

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
