import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import type { Decision } from '@rl/core';
import type { Exchange, Refusal } from '../exchange';
import { bodyText } from '../response/refusal';
import { isGone, onClose, onHandlerDone } from './node-lifetime';

/** A request on node:http. The frameworks built on it override what they do differently. */
export class NodeExchange implements Exchange {
  // Express swaps the prototype of each request and response, which makes every read of them slow
  // and every new property slower. So they are touched as little as can be.
  readonly carrier: object;
  private readonly headers: IncomingHttpHeaders;

  constructor(
    protected readonly incoming: IncomingMessage & { rateLimit?: Decision },
    protected readonly response: ServerResponse,
  ) {
    this.carrier = incoming.rawHeaders ?? incoming;
    this.headers = incoming.headers;
  }

  get method(): string {
    return this.incoming.method ?? 'GET';
  }

  get url(): string {
    // Express and Connect cut the mount path out of `url`.
    return (this.incoming as { originalUrl?: string }).originalUrl ?? this.incoming.url ?? '/';
  }

  get peerAddress(): string | undefined {
    return this.incoming.socket.remoteAddress;
  }

  get clientAddress(): string | undefined {
    return this.peerAddress;
  }

  get gone(): boolean {
    return isGone(this.incoming, this.response);
  }

  header(name: string): string | undefined {
    const value = this.headers[name];
    return typeof value === 'object' ? value.join(', ') : value;
  }

  signal(): AbortSignal {
    const controller = new AbortController();
    if (this.gone) controller.abort();
    else onClose(this.incoming, this.response, () => controller.abort('closed'));
    return controller.signal;
  }

  getResponseHeader(name: string): string | undefined {
    return this.response.getHeader(name)?.toString();
  }

  setResponseHeader(name: string, value: string): void {
    try {
      this.response.setHeader(name, value);
    } catch (error) {
      // Something else, such as a timeout, may have answered while the store was deciding.
      if (!this.response.headersSent) throw error;
    }
  }

  publish(decision: Decision): void {
    this.incoming.rateLimit = decision;
  }

  onFinish(listener: (status: number | undefined) => void, abandonAfterMs: number): void {
    onHandlerDone(this.incoming, this.response, listener, abandonAfterMs);
  }

  /** Sends a refusal. */
  refuse(refusal: Refusal): void {
    if (this.response.headersSent) return;
    this.response.statusCode = refusal.status;
    setHeaders(this, refusal);
    this.response.end(bodyText(refusal));
  }
}

/** Sets a refusal's own headers. */
export function setHeaders(exchange: Exchange, { headers }: Refusal): void {
  for (const [name, value] of Object.entries(headers)) exchange.setResponseHeader(name, value);
}
