import { useEffect, useState } from "preact/hooks";

import type { LabReport } from "../../generated/wire/lab_pb";
import { clubSecret } from "../club/saved-links";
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

/** A run for these rules. It ends with the component, which must be made afresh when they change. */
export function useLabRun(connection: Connection, scenario: string, settings: PlainSetting[]): LabRun {
  const [state, setState] = useState<Omit<LabRun, "start" | "cancel">>({ running: false });

  useEffect(() => {
    if (!state.running) return;

    let wanted = true;
    let run: number | undefined;

    function show(report: LabReport): void {
      run = report.run;
      if (wanted) setState({ running: !report.finished, report });
    }

    function ask(): void {
      run = undefined;
      connection.request({ case: "runLab", value: { clubSecret: clubSecret.current.peek(), scenario, settings } }).then(
        ({ value }) => show(value),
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
