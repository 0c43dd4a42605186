/** False in React Native. `Math.random` still makes distinct keys there, but they are too guessable to be secrets. */
export const hasSecureRandom = () => typeof globalThis.crypto?.getRandomValues === "function";

/** That many random bytes, in hexadecimal. Unlike `randomUUID`, this works on a page that is served without TLS. */
export function randomHex(length = 16) {
  const bytes = new Uint8Array(length);
  const filled = hasSecureRandom() ? crypto.getRandomValues(bytes) : bytes.map(() => Math.random() * 256);
  return Array.from(filled, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
