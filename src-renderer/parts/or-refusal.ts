import { Refusal } from '@houndmaster/rules/refusal';

/** What a rule gives, or why it refuses. */
export function orRefusal<Value>(read: () => Value): { value?: Value; error: string } {
  try {
    return { value: read(), error: '' };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    throw error;
  }
}
