// A real Caddy on loopback, run from the configuration that is shipped.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

import { onTestFinished } from "vitest";

/** `./run test` unpacks it here if it is not installed. */
const UNPACKED = path.resolve("build/tools/usr/bin/caddy");

/** Below the range from which the system picks ports, so that no other test is given it meanwhile. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = 20_000 + Math.floor(Math.random() * 10_000);
    const probe = net.createServer().listen(port, "127.0.0.1");
    const isFree = await once(probe, "listening").then(
      () => true,
      () => false,
    );
    await once(probe.close(), "close");
    if (isFree) return port;
  }
}

function makeCertificate(folder: string): { certificate: string; key: string } {
  const [certificate, key] = [path.join(folder, "certificate.pem"), path.join(folder, "key.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=127.0.0.1".split(" ");
  const names = ["-addext", "subjectAltName=IP:127.0.0.1"];
  execFileSync("openssl", [...request, ...names, "-out", certificate, "-keyout", key], { stdio: "pipe" });
  return { certificate, key };
}

/** So that it asks nobody for a certificate, and listens nowhere but on its one port. */
const ON_ITS_OWN = `{
  admin off
  auto_https off
  default_sni 127.0.0.1
  servers {
    protocols h1 h2
  }
}
`;

/** Only the two addresses and the certificate differ from the file in deploy/. Gives the certificate's file. */
export async function startCaddy(shipped: string, port: number, serverPort: number): Promise<string> {
  const folder = mkdtempSync(path.join(tmpdir(), "sandtable-caddy-"));
  const { certificate, key } = makeCertificate(folder);

  const site = readFileSync(path.join("deploy", shipped), "utf8")
    .replace(/^club\.example \{$/m, `https://127.0.0.1:${port} {\nbind 127.0.0.1\ntls ${certificate} ${key}`)
    .replace("127.0.0.1:8080", `127.0.0.1:${serverPort}`);
  writeFileSync(path.join(folder, "Caddyfile"), ON_ITS_OWN + site);

  const env = { PATH: process.env.PATH, HOME: folder };
  const caddy = spawn(existsSync(UNPACKED) ? UNPACKED : "caddy", ["run"], { cwd: folder, env });
  onTestFinished(async () => {
    if (caddy.kill("SIGKILL")) await once(caddy, "exit");
    rmSync(folder, { recursive: true, force: true });
  });

  let log = "";
  await new Promise<void>((resolve, reject) => {
    caddy.on("error", reject);
    caddy.on("close", () => reject(new Error(`Caddy stopped:\n${log}`)));
    createInterface(caddy.stderr).on("line", (line) => {
      log += `${line}\n`;
      if (line.includes("serving initial configuration")) resolve();
    });
  });
  return certificate;
}
