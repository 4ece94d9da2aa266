import { type RedisServer, startRedis } from '@rl/testkit';

/** A redis-server that can be stopped, and started again on the same port. */
export class RedisSwitch {
  #server: RedisServer | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly port: number) {}

  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  get running(): boolean {
    return this.#server !== undefined;
  }

  /** Starts or kills it. Calls take turns, so that a double click starts one server. */
  set(running: boolean): Promise<void> {
    const change = this.#turn.then(async () => {
      if (running) {
        this.#server ??= await startRedis({ port: this.port });
      } else {
        await this.#server?.stop();
        this.#server = undefined;
      }
    });
    this.#turn = Promise.allSettled([change]);
    return change;
  }
}
