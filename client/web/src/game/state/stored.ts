// What this browser remembers about play.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";

import { saved } from "../../club/storage";

export const letterKeys = saved("letter-keys", true);

const seedHashes = saved<Record<string, string>>("seed-hashes", {});

/** The first hash of a game's seed that this browser saw. A server that changed its seed cannot change that. */
export function firstSeedHash(gameId: string, hashNow: Uint8Array): Uint8Array {
  const now = bytesToHex(hashNow);
  seedHashes.update((hashes) => ({ [gameId]: now, ...hashes }));
  return hexToBytes(seedHashes.current.peek()[gameId] ?? now);
}
