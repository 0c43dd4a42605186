export function randomHex(bytes?: number): string;
