import { webcrypto } from "node:crypto";

// Debian 12 has Node.js 18, which lacks this global.
if (!("crypto" in globalThis)) {
  Object.assign(globalThis, { crypto: webcrypto });
}
