/** That many random bytes, in hexadecimal. Unlike `randomUUID`, this works on a page that is served without TLS. */
export const randomHex = (bytes = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
