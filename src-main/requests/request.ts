import type * as z from 'zod';
import type { Library } from '../campaign/library';
import type { Platform } from '../platform/platform';

export interface Context {
  library: Library;
  platform: Platform;
}

/** Something that the GM's window may ask of the back end. Its payload is checked before it is handled. */
export interface Request<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  handle(context: Context, input: z.output<Input>): Output | Promise<Output>;
}

export const request = <Input extends z.ZodType, Output>(
  input: Input,
  handle: Request<Input, Output>['handle'],
): Request<Input, Output> => ({
  input,
  handle,
});
