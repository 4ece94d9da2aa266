import type { Decision } from '@rl/core';
import type { Exchange, Refusal } from '../exchange';
import { EXPOSE, mergeLists } from '../response/headers';
import { bodyText } from '../response/refusal';

/** What Node (under Hono), Deno and Bun pass to a fetch handler beside the request. */
interface Runtime {
  incoming?: { socket?: { remoteAddress?: string } };
  remoteAddr?: { hostname?: string };
  requestIP?(request: Request): { address: string } | null;
}

// Stacked policies write to one set of headers, so that the outer does not undo the inner's.
const HEADERS = Symbol.for('rl.http.headers');
type Marked = { [HEADERS]?: Map<string, string> | undefined };
/** A short body counts as sent once it is made, even if nobody reads it. */
const CHUNKS_AHEAD = 8;

/** A request on a runtime whose handlers return a `Response`. */
export class FetchExchange implements Exchange {
  private readonly headers: Map<string, string>;
  private readonly finishers: ((status: number | undefined) => void)[] = [];
  private abandonAfterMs = 0;

  constructor(
    private readonly request: Request & Marked,
    private readonly runtime: unknown,
    readonly publish: (decision: Decision) => void,
    /** The framework's own object for the request, where middleware may replace the `Request`. */
    context?: object,
  ) {
    this.headers = request[HEADERS] ?? (context as Marked | undefined)?.[HEADERS] ?? new Map();
    if (context) (context as Marked)[HEADERS] = this.headers;
  }

  get carrier(): object {
    return this.headers;
  }

  get method(): string {
    return this.request.method;
  }

  get url(): string {
    return this.request.url;
  }

  get peerAddress(): string | undefined {
    const runtime = this.runtime as Runtime | undefined;
    return (
      runtime?.incoming?.socket?.remoteAddress ??
      runtime?.remoteAddr?.hostname ??
      runtime?.requestIP?.(this.request)?.address
    );
  }

  get clientAddress(): string | undefined {
    return this.peerAddress;
  }

  get gone(): boolean {
    return this.request.signal.aborted;
  }

  header(name: string): string | undefined {
    return this.request.headers.get(name) ?? undefined;
  }

  signal(): AbortSignal {
    return this.request.signal;
  }

  getResponseHeader(name: string): string | undefined {
    return this.headers.get(name);
  }

  setResponseHeader(name: string, value: string): void {
    this.headers.set(name, value);
  }

  onFinish(listener: (status: number | undefined) => void, abandonAfterMs: number): void {
    this.finishers.push(listener);
    this.abandonAfterMs = abandonAfterMs;
  }

  /** The response to a refused request. */
  refuse(refusal: Refusal, earlier?: Headers): Response {
    const headers = new Headers(earlier);
    this.copyHeaders(headers);
    for (const [name, value] of Object.entries(refusal.headers)) headers.set(name, value);
    // The headers are final: a policy further out must not write over a custom one.
    this.headers.clear();
    return new Response(bodyText(refusal), { status: refusal.status, headers });
  }

  /** Runs the handler of an admitted request, and adds the quota headers to its response. */
  async respond(handler: () => Response | Promise<Response>): Promise<Response> {
    // Marked only while the handler runs, since one Request may be sent again and is then charged.
    const outer = this.request[HEADERS];
    this.request[HEADERS] = this.headers;
    let response: Response;
    try {
      response = this.finishAfterBody(await handler());
    } catch (error) {
      this.finish(500);
      throw error;
    } finally {
      if (!outer) this.request[HEADERS] = undefined;
    }
    return this.withHeaders(response);
  }

  private finish(status: number | undefined): void {
    for (const listener of this.finishers.splice(0)) listener(this.gone ? undefined : status);
  }

  private finishAfterBody(response: Response): Response {
    if (this.finishers.length === 0) return response;
    if (!response.body || response.bodyUsed || this.method === 'HEAD') {
      this.finish(response.status);
      return response;
    }
    const relay = new TransformStream({}, undefined, { highWaterMark: CHUNKS_AHEAD });
    // Code further out may answer in its place, and then nobody reads this body or cancels it.
    const timer = setTimeout(() => {
      if (!relay.readable.locked) this.finish(undefined);
    }, this.abandonAfterMs);
    (timer as { unref?(): void }).unref?.();
    const finish = (): void => {
      clearTimeout(timer);
      this.finish(response.status);
    };
    response.body.pipeTo(relay.writable, { signal: this.signal() }).then(finish, finish);
    return new Response(relay.readable, response);
  }

  private withHeaders(response: Response): Response {
    // An upgrade's response cannot be rebuilt.
    if (response.status < 200) return response;
    try {
      this.copyHeaders(response.headers);
      return response;
    } catch {
      // The headers of a fetched or redirecting response are immutable, and only writing tells.
      const copy = new Response(response.body, response);
      this.copyHeaders(copy.headers);
      return copy;
    }
  }

  private copyHeaders(target: Headers): void {
    for (const [name, value] of this.headers) {
      target.set(name, name === EXPOSE ? mergeLists(target.get(name), value) : value);
    }
  }
}
