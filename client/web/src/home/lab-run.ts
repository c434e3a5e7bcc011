import { useEffect, useState } from "preact/hooks";

import type { Draft } from "../../generated/wire/draft_pb";
import type { LabReport } from "../../generated/wire/lab_pb";
import { clubSecret } from "../club/saved-links";
import { askEditor } from "../editor/requests";
import type { PlainSetting } from "../house-rules/draft";
import { explain, type Connection } from "../net/connection";

export interface LabRun {
  running: boolean;
  /** The latest figures, which stay when the run is cancelled. */
  report?: LabReport;
  problem?: string;
  start(): void;
  cancel(): void;
}

async function startRun(
  connection: Connection,
  scenario: string | Draft,
  settings: PlainSetting[],
): Promise<LabReport> {
  const run = { clubSecret: clubSecret.current.peek(), settings };

  if (typeof scenario !== "string")
    return askEditor(connection, { case: "runLab", value: { ...run, draft: scenario } });
  return (await connection.request({ case: "runLab", value: { ...run, scenario } })).value;
}

/** A run for these rules. It ends with the component, which must be made afresh when they change. */
export function useLabRun(
  connection: Connection,
  scenario: string | Draft,
  settings: PlainSetting[],
  startAtOnce: boolean,
): LabRun {
  const [state, setState] = useState<Omit<LabRun, "start" | "cancel">>({ running: startAtOnce });

  useEffect(() => {
    if (!state.running) return;

    let wanted = true;
    let run: number | undefined;

    function show(report: LabReport): void {
      run = report.run;

      // The clean-up comes a frame after Cancel, and a report in between must not start the run again.
      if (wanted) setState((now) => (now.running ? { running: !report.finished, report } : now));
    }

    function ask(): void {
      run = undefined;
      startRun(connection, scenario, settings).then(
        show,
        (error) => wanted && setState({ running: false, problem: explain(error) }),
      );
    }

    // A run ends with its line, so a new line starts it again.
    const stops = [connection.onOnline(ask), connection.on("labReport", (next) => next.run === run && show(next))];
    ask();

    return () => {
      wanted = false;
      stops.forEach((stop) => stop());
      connection.request({ case: "cancelLab", value: {} }).catch(() => undefined);
    };
  }, [connection, state.running]);

  return {
    ...state,
    start: () => setState({ running: true }),
    cancel: () => setState(({ report }) => ({ running: false, report })),
  };
}
