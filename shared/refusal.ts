/** Bad input or an impossible act. The message is for the GM, and nothing has changed. */
export class Refusal extends Error {
  override name = 'Refusal';
}

export function refuse(message: string): never {
  throw new Refusal(message);
}
