import { useState } from "preact/hooks";

import type { RuleSet } from "../../generated/wire/house_rules_pb";
import type { Connection } from "../net/connection";
import { useAnswer } from "../net/hooks";
import type { PlainSetting } from "./draft";

export interface SavedSets {
  sets: readonly RuleSet[];
  save(name: string, settings: PlainSetting[]): Promise<void>;
  remove(name: string): Promise<void>;
}

/** The member's own sets for one system, which the server keeps. */
export function useSavedSets(connection: Connection, system: string): SavedSets {
  const listed = useAnswer(connection, { case: "listRuleSets", value: { system } }).value?.sets;
  const [changed, setChanged] = useState<RuleSet[]>();

  return {
    sets: changed ?? listed ?? [],
    async save(name, settings) {
      const reply = await connection.request({ case: "saveRuleSet", value: { set: { system, name, settings } } });
      setChanged(reply.value.sets);
    },
    async remove(name) {
      const reply = await connection.request({ case: "deleteRuleSet", value: { system, name } });
      setChanged(reply.value.sets);
    },
  };
}
