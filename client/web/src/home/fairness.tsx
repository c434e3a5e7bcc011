import "./fairness.css";

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Draft } from "../../generated/wire/draft_pb";
import type { LabReport, Share } from "../../generated/wire/lab_pb";
import type { PlainSetting } from "../house-rules/draft";
import type { Connection } from "../net/connection";
import { Icon } from "../ui/icon";
import { Problem } from "../ui/note";
import { SideMark } from "../ui/side-mark";
import { useLabRun } from "./lab-run";

interface FairnessProps {
  connection: Connection;
  /** By its name, or as the editor has it. */
  scenario: string | Draft;
  settings: PlainSetting[];
  startAtOnce?: boolean;
}

/** "Is this fair?". Figures are never left standing beside rules that they are not for. */
export function Fairness(props: FairnessProps): JSX.Element {
  return <FairnessOfRules key={JSON.stringify(props.settings)} {...props} />;
}

function FairnessOfRules({ connection, scenario, settings, startAtOnce = false }: FairnessProps): JSX.Element {
  const run = useLabRun(connection, scenario, settings, startAtOnce);
  const { running, report } = run;
  const hasFigures = !!report && report.games > 0;

  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (hasFigures) panel.current?.scrollIntoView({ block: "nearest" });
  }, [hasFigures]);

  return (
    <section ref={panel} class="fairness" aria-label="Is this fair?">
      <div class="row">
        <button type="button" onClick={() => (running ? run.cancel() : run.start())}>
          <Icon name={running ? "close" : "scales"} />
          {running ? "Cancel" : "Is this fair?"}
        </button>
        <div class="grow">
          <p class="quiet">{progressText(running, report)}</p>
          {running && <progress aria-label="Games played" value={report?.games ?? 0} max={report?.gamesWanted ?? 1} />}
        </div>
      </div>
      <Problem text={run.problem} />
      {report?.notice && (running || report.finished) && <p>{report.notice}</p>}
      {hasFigures && <Figures report={report} settled={!running} />}
    </section>
  );
}

function progressText(running: boolean, report: LabReport | undefined): string {
  if (!report) return running ? "Asking the bots…" : "Bots play it by these rules, to see who wins.";

  const { games, gamesWanted, finished } = report;
  if (running) return `Bots have played ${games} of ${gamesWanted} games.`;
  return finished ? `Bots played ${games} games.` : `Cancelled after ${games} of ${gamesWanted} games.`;
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function Figures({ report, settled }: { report: LabReport; settled: boolean }): JSX.Element {
  const losses = report.sides.map(({ name, percentLost }) => `${name} ${percent(percentLost / 100)}`);

  return (
    <>
      <p class="fairness-verdict" role="status" aria-busy={!settled}>
        {!settled && <span class="quiet">So far: </span>}
        {report.verdict}
      </p>
      <div class="fairness-shares">
        {report.sides.map(({ name, wins }, side) => (
          <ShareRow key={side} share={wins} class={`side-${side}`}>
            <SideMark side={side} /> {name} wins
          </ShareRow>
        ))}
        <ShareRow share={report.draws}>Drawn</ShareRow>
      </div>
      <p>
        A game lasts {report.turns.toFixed(1)} turns on average. Losses: {losses.join(", ")}.
        {report.hitsForAKill > 0 && ` A kill takes ${report.hitsForAKill.toFixed(1)} hits.`}
      </p>
      <p class="quiet">
        These are bots’ results. People may play it differently. The ranges in brackets are 95% intervals.
      </p>
    </>
  );
}

interface ShareRowProps {
  share?: Share;
  class?: string;
  children: ComponentChildren;
}

function ShareRow({ share, class: extraClass = "", children }: ShareRowProps): JSX.Element {
  const { share: found = 0, least = 0, most = 0 } = share ?? {};

  return (
    <p class={`fairness-share ${extraClass}`}>
      <span class="row">{children}</span>
      <span class="fairness-bar">
        <span style={{ width: percent(found) }} />
      </span>
      <b>{percent(found)}</b>
      <span class="quiet">
        ({Math.round(100 * least)}–{Math.round(100 * most)})
      </span>
    </p>
  );
}
