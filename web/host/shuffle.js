/**
 * Reorders a WebAssembly module so that it deflates a tenth smaller. Instructions repeat in long
 * patterns that the numbers of their local variables break up, so each byte that follows a
 * local.get, local.set or local.tee is moved to the far end. Any bytes come back as they were.
 */

/** @param {number} byte */
const takesLocal = (byte) => byte >= 0x20 && byte <= 0x22;

/** @param {Uint8Array} bytes */
export function shuffle(bytes) {
  const shuffled = new Uint8Array(bytes.length);
  for (let i = 0, front = 0, back = bytes.length; i < bytes.length; i++) {
    shuffled[takesLocal(bytes[i - 1]) ? --back : front++] = bytes[i];
  }
  return shuffled;
}

/** @param {Uint8Array} shuffled */
export function unshuffle(shuffled) {
  const bytes = new Uint8Array(shuffled.length);
  for (let i = 0, front = 0, back = bytes.length; i < bytes.length; i++) {
    bytes[i] = shuffled[takesLocal(bytes[i - 1]) ? --back : front++];
  }
  return bytes;
}
