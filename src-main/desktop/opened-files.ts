import type { Message } from '../bridge';
import type { Context } from '../request';

export const watchOpenedFiles = (): {
  deliverTo(context: Context, send: (message: Message) => void): void;
} => ({ deliverTo() {} });
