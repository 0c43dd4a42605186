/** That many random bytes, in hexadecimal. Unlike `randomUUID`, this works on a page that is served without TLS. */
export function randomHex(length?: number): string;
export function hasSecureRandom(): boolean;
