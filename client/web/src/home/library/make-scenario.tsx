import "./library.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ScenarioInfo } from "../../../generated/wire/club_pb";
import type { Draft } from "../../../generated/wire/draft_pb";
import { Layout } from "../../../generated/wire/library_pb";
import { openEditor } from "../../editor/requests";
import type { Connection } from "../../net/connection";
import { useFetched } from "../../net/hooks";
import { Dialog } from "../../ui/dialog";
import { useDroppedFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { Choice } from "../../ui/form";
import { Icon, type IconName } from "../../ui/icon";
import { Problem } from "../../ui/note";
import { TablePicture } from "../table-picture";
import { startBlank, startCopy, startFromFiles, startSurprise } from "./ways-in";

interface MakeProps {
  connection: Connection;
  /** Those that can be copied, the club's own first. */
  scenarios: readonly ScenarioInfo[];
}

export function MakeScenario(props: MakeProps): JSX.Element {
  const [open, setOpen] = useState(false);

  return (
    <div class="row home-plate">
      <button type="button" class="make-scenario" onClick={() => setOpen(true)}>
        <Icon name="pencil" />
        Make a scenario
      </button>
      {open && <MakeDialog {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Members know a set of rules by a scenario that they have played. */
function exampleOf(rules: string, scenarios: readonly ScenarioInfo[]): string | undefined {
  const shipped = scenarios.find(({ system, owner }) => system === rules && !owner);
  return shipped && `as in ${shipped.title}`;
}

function MakeDialog({ connection, scenarios, onClose }: MakeProps & { onClose: () => void }): JSX.Element {
  const { value: kit, problem } = useFetched(() => openEditor(connection), [connection]);
  const [chosen, setChosen] = useState(0);
  const [copying, setCopying] = useState(false);
  const system = kit?.systems[chosen];

  if (copying) {
    const fits = (scenario: ScenarioInfo): number => Number(scenario.system === system?.system);
    return (
      <Dialog key="copy" title="Which shall be copied?" class="make-dialog" onClose={() => setCopying(false)}>
        <Originals connection={connection} scenarios={[...scenarios].sort((one, other) => fits(other) - fits(one))} />
      </Dialog>
    );
  }

  return (
    <Dialog key="make" title="Make a scenario" class="make-dialog" onClose={onClose}>
      <Problem text={problem} />
      {system?.blank && (
        <div class="make-columns">
          <fieldset class="field">
            <legend>Which rules?</legend>
            {kit?.systems.map(({ system: rules, title }, index) => (
              <Choice key={index} group="system" chosen={index === chosen} onChoose={() => setChosen(index)}>
                <span>
                  <b>{title}</b> <span class="quiet">{exampleOf(rules, scenarios)}</span>
                </span>
              </Choice>
            ))}
          </fieldset>
          <Beginnings
            blank={system.blank}
            onTable={system.layout === Layout.FREE_TABLE}
            onCopy={() => setCopying(true)}
          />
        </div>
      )}
    </Dialog>
  );
}

function Beginning({ icon, title, children }: { icon: IconName; title: string; children: string }): JSX.Element {
  return (
    <>
      <Icon name={icon} />
      <span>
        <b>{title}</b> <span class="quiet">{children}</span>
      </span>
    </>
  );
}

function Beginnings({ blank, onTable, onCopy }: { blank: Draft; onTable: boolean; onCopy: () => void }): JSX.Element {
  useDroppedFiles((files) => startFromFiles(blank, files));

  return (
    <fieldset class="field make-beginnings">
      <legend>Begin with</legend>
      <button type="button" class="paper" onClick={() => startBlank(blank)}>
        <Beginning icon="pencil" title={onTable ? "A blank table" : "A blank map"}>
          Draw it all yourself
        </Beginning>
      </button>
      <button type="button" class="paper" onClick={() => startSurprise(blank)}>
        <Beginning icon="die" title="Surprise me">
          Ready to play, or to change
        </Beginning>
      </button>
      <button type="button" class="paper" onClick={onCopy}>
        <Beginning icon="copy" title="A copy">
          Of any scenario here
        </Beginning>
      </button>
      <FileButton class="paper" multiple onFiles={(files) => startFromFiles(blank, files)}>
        <Beginning icon="upload" title="A file">
          {onTable ? "Photo, map, roster or scenario" : "A scenario that was downloaded"}
        </Beginning>
      </FileButton>
    </fieldset>
  );
}

function Originals({ connection, scenarios }: MakeProps): JSX.Element {
  return (
    <div class="make-originals">
      {scenarios.map(({ name, title, systemTitle }) => (
        <button key={name} type="button" onClick={() => startCopy(name)}>
          <TablePicture connection={connection} subject={{ case: "scenario", value: name }} />
          <span>
            <b>{title}</b> <span class="quiet">{systemTitle}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
