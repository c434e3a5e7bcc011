// The server writes and reads the TOML. The page only carries the files.
import type { Connection } from "../net/connection";
import { explain } from "../net/messages";
import { saveFile } from "../ui/save-file";
import { draftOf, type Draft, type PlainSetting } from "./draft";

// As limits::rule_file_bytes.
const RULE_FILE_KB = 30;

interface NamedSet {
  system: string;
  name: string;
  settings: PlainSetting[];
}

function fileNameOf({ system, name }: NamedSet): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["house", "rules"];
  return `${system}-${words.join("-")}.toml`;
}

/** Gives the name of the file that it downloads. */
export async function exportSet(connection: Connection, set: NamedSet): Promise<string> {
  const { text } = (await connection.request({ case: "exportRules", value: { set } })).value;

  saveFile(new Blob([text], { type: "application/toml" }), fileNameOf(set));
  return fileNameOf(set);
}

export async function importSet(connection: Connection, scenario: string, chosen: File): Promise<Draft> {
  try {
    if (chosen.size > RULE_FILE_KB * 1024)
      throw new Error(`A file of house rules can have ${RULE_FILE_KB} KB at most.`);

    const file = new Uint8Array(await chosen.arrayBuffer());
    const { settings, name } = (await connection.request({ case: "importRules", value: { scenario, file } })).value;
    return draftOf(settings, name);
  } catch (error) {
    throw new Error(`Nothing was imported from ${chosen.name}. ${explain(error)}`);
  }
}
