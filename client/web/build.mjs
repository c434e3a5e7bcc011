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

async function bundle(folder) {
  await build({
    entryPoints: { app: path.join(here, "src/main.tsx") },
    outdir: folder,
    bundle: true,
    minify: true,
    target: ["es2022", "safari16.4", "chrome111", "firefox115"],
    loader: { ".svg": "text" },
    logLevel: "warning",
  });

  for (const name of ["index.html", "icon.svg"]) {
    fs.copyFileSync(path.join(here, name), path.join(folder, name));
  }
  for (const name of ["index.html", "app.js", "app.css", "icon.svg"]) {
    const file = path.join(folder, name);
    fs.writeFileSync(`${file}.gz`, gzipSync(fs.readFileSync(file), { level: 9 }));
  }
}

generateMessages();

const folder = process.argv[2];
if (folder) await bundle(path.resolve(folder));
