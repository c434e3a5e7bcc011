// Builds the web page: node client/web/build.mjs OUTDIR
// Without a folder, it only generates the messages, which the checks and tests import.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const here = path.dirname(fileURLToPath(import.meta.url));
const root = path.resolve(here, "../..");

/** Files are replaced whole, and only when they differ, since several builds may share the folder. */
function generateMessages() {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "sandtable-messages-"));
  const protos = fs.readdirSync(path.join(root, "proto/wire")).filter((name) => name.endsWith(".proto"));

  try {
    execFileSync(
      process.env.PROTOC ?? "protoc",
      [
        `--plugin=protoc-gen-es=${path.join(root, "node_modules/.bin/protoc-gen-es")}`,
        `--es_out=${scratch}`,
        "--es_opt=target=ts",
        ...protos.map((name) => `wire/${name}`),
      ],
      { cwd: path.join(root, "proto"), stdio: "inherit" },
    );

    const generated = path.join(here, "generated/wire");
    fs.mkdirSync(generated, { recursive: true });
    for (const name of fs.readdirSync(path.join(scratch, "wire"))) {
      replaceIfChanged(path.join(generated, name), fs.readFileSync(path.join(scratch, "wire", name)));
    }
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

function replaceIfChanged(file, contents) {
  if (fs.existsSync(file) && fs.readFileSync(file).equals(contents)) return;

  const draft = `${file}.${process.pid}`;
  fs.writeFileSync(draft, contents);
  fs.renameSync(draft, file);
}

/** The editor is a script of its own, fetched when it is first opened. What it shares with the rest is a third. */
async function bundle(folder) {
  const { outputFiles } = await build({
    entryPoints: { app: path.join(here, "src/main.tsx") },
    outdir: folder,
    bundle: true,
    splitting: true,
    format: "esm",
    minify: true,
    target: ["es2022", "safari16.4", "chrome111", "firefox115"],
    loader: { ".svg": "text" },
    logLevel: "warning",
    write: false,
  });

  const built = (pattern) => {
    const matches = outputFiles.filter((file) => pattern.test(path.basename(file.path)));
    if (matches.length !== 1) throw new Error(`Expected one file like ${pattern}, but there are ${matches.length}.`);
    return { name: path.basename(matches[0].path), text: matches[0].text };
  };
  const [app, shared, editor] = [built(/^app\.js$/), built(/^chunk-.*\.js$/), built(/^editor-screen-.*\.js$/)];
  const renamed = ({ text }) => text.replaceAll(shared.name, "shared.js").replaceAll(editor.name, "editor.js");

  // A page from before an upgrade has no export of this name, so it fails to load the new editor and says so.
  const seal = shared.name.replace(/\W/g, "_");

  const files = {
    "index.html": fs.readFileSync(path.join(here, "index.html")),
    "icon.svg": fs.readFileSync(path.join(here, "icon.svg")),
    "app.css": built(/^app\.css$/).text,
    "app.js": renamed(app),
    "shared.js": `${renamed(shared)}export const ${seal}=0;\n`,
    "editor.js": `import{${seal}}from"./shared.js";${renamed(editor)}`,
  };

  fs.mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries(files)) {
    fs.writeFileSync(path.join(folder, name), contents);
    fs.writeFileSync(path.join(folder, `${name}.gz`), gzipSync(contents, { level: 9 }));
  }
}

generateMessages();

const folder = process.argv[2];
if (folder) await bundle(path.resolve(folder));
