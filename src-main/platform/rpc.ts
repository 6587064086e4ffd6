import { namedError } from './store';

type Call = { id: number; method: string; args: unknown[] };
type Return = { id: number; value?: unknown; error?: { name: string; message: string } };

/** One end of a message channel. It calls the other end's methods, and serves its own. */
export class Rpc {
  private lastId = 0;
  private readonly waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();

  constructor(
    private readonly post: (message: Call | Return) => void,
    private readonly served: object = {},
  ) {}

  static on(port: Pick<Worker, 'postMessage' | 'onmessage'> | MessagePort, served: object): Rpc {
    const rpc = new Rpc((message) => port.postMessage(message), served);
    port.onmessage = ({ data }: MessageEvent<Call | Return>) => rpc.receive(data);
    return rpc;
  }

  call<Result>(method: string, ...args: unknown[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.set(++this.lastId, { resolve, reject });
      this.post({ id: this.lastId, method, args });
    });
  }

  receive(message: Call | Return): void {
    if ('method' in message) return void this.serve(message);
    const { id, value, error } = message;
    const waiting = this.waiting.get(id);
    this.waiting.delete(id);
    if (error) waiting?.reject(namedError(error.name, error.message));
    else waiting?.resolve(value);
  }

  /** Fails every call that is still waiting. */
  hangUp(error: Error): void {
    for (const { reject } of this.waiting.values()) reject(error);
    this.waiting.clear();
  }

  private async serve({ id, method, args }: Call): Promise<void> {
    try {
      this.post({
        id,
        value: await (this.served as Record<string, (...args: unknown[]) => unknown>)[method]?.(...args),
      });
    } catch (error) {
      const { name, message } = error as Error;
      this.post({ id, error: { name, message } });
    }
  }
}
