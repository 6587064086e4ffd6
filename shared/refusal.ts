/** Bad input or an impossible act. The message is for the GM, and nothing has changed. */
export class Refusal extends Error {
  override name = 'Refusal';
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** What a rule gives, or why it refuses. */
export function orRefusal<Value>(read: () => Value): { value?: Value; error: string } {
  try {
    return { value: read(), error: '' };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    throw error;
  }
}
