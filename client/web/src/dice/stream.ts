import { chacha20 } from "@noble/ciphers/chacha";

const BLOCK_BYTES = 64;
const WORDS = 2 ** 32;

/** The dice of one stored entry, by the frozen mapping that common/dice_stream.hpp describes. */
export class DiceStream {
  private readonly nonce = new Uint8Array(12);
  private block: DataView = new DataView(new ArrayBuffer(0));
  private blocksMade = 0;
  private bytesUsed = BLOCK_BYTES;

  constructor(
    private readonly seed: Uint8Array,
    entry: number,
  ) {
    new DataView(this.nonce.buffer).setUint32(0, entry, true);
  }

  /** From 1 to `sides`, which must be 1 or more. */
  roll(sides: number): number {
    const fairWords = WORDS - (WORDS % sides);

    let word = this.nextWord();
    while (word >= fairWords) word = this.nextWord();
    return (word % sides) + 1;
  }

  private nextWord(): number {
    if (this.bytesUsed === BLOCK_BYTES) {
      const bytes = new Uint8Array(BLOCK_BYTES);
      chacha20(this.seed, this.nonce, bytes, bytes, this.blocksMade++);
      this.block = new DataView(bytes.buffer);
      this.bytesUsed = 0;
    }

    const word = this.block.getUint32(this.bytesUsed, true);
    this.bytesUsed += 4;
    return word;
  }
}
