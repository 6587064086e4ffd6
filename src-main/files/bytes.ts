import { strFromU8, strToU8 } from 'fflate';

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

export const totalLength = (pieces: readonly { length: number }[]): number =>
  pieces.reduce((sum, { length }) => sum + length, 0);

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(totalLength(pieces));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export const base64Of = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));
export const bytesOfBase64 = (base64: string): Uint8Array => strToU8(atob(base64), true);

export async function checksumOf(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(
    await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>),
    0,
    6,
  );
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
