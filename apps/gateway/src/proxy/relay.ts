import { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { dropHopByHop, mergeHeaders, putLengthLast } from './headers';
import type { Upstream } from './upstreams';

/** As long as @rl/http keeps a slot for a handler whose caller has gone. */
const ABANDON_MS = 30_000;

/**
 * Carries an upstream's response to the caller. The proxy library takes it for the response, and
 * cancels the upstream's request when it closes, which may be later than when the caller leaves.
 */
export class Relay extends EventEmitter {
  destroyed = false;
  private abandonTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly response: ServerResponse,
    readonly upstream: Upstream,
    /** A preflight is not charged, so it gets no content. */
    private readonly headOnly: boolean,
  ) {
    super();
    const onClose = (): void => this.onResponseClosed();
    response.once('close', onClose);
    if (!response.socket) {
      // Node never closes a pipelined response that is still waiting when its connection drops.
      const { socket } = response.req;
      socket.setMaxListeners(0).once('close', onClose);
      response.once('close', () => socket.off('close', onClose));
    }
  }

  get writableFinished(): boolean {
    return this.response.writableFinished && !this.destroyed;
  }

  /** Whether the caller has disconnected. */
  get abandoned(): boolean {
    return this.response.req.socket.destroyed;
  }

  /** Sends the upstream's response on. */
  deliver(reply: IncomingMessage): void {
    const { response } = this;
    const { headers, statusCode = 502 } = reply;
    dropHopByHop(headers);
    // Node frames a plain body as the caller's HTTP version allows.
    if (headers['transfer-encoding'] === 'chunked') delete headers['transfer-encoding'];
    if (this.headOnly && statusCode !== 204) headers['content-length'] = '0';
    putLengthLast(headers);
    mergeHeaders(response, headers);
    response.statusCode = statusCode;
    if (this.headOnly) {
      reply.resume();
      response.end();
      return;
    }
    response.writeHead(statusCode);
    reply.pipe(response);
    if (headers['content-length'] === undefined) {
      // A stream of events may have nothing to say yet, and its reader waits for the headers.
      // `flushHeaders` would encode their bytes as UTF-8 a second time.
      setImmediate(
        () => reply.readableDidRead || response.writableEnded || response.write('', 'latin1'),
      );
    }
  }

  /** So that a caller who has stopped reading does not keep a concurrency slot. */
  dropIfUnreadFor(ms: number): void {
    this.response.setTimeout(ms, () => {
      if (this.response.writableLength > 0) this.destroy();
    });
  }

  /** Ends both sides. Destroying the response is what frees its concurrency slot. */
  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    clearTimeout(this.abandonTimer);
    this.response.destroy();
    this.emit('close');
  }

  private onResponseClosed(): void {
    const { req: request, writableFinished, headersSent } = this.response;
    if (writableFinished) {
      this.emit('close');
    } else if (this.destroyed) {
      // The limiter starts to watch for this only once the response has closed.
      this.response.destroy();
    } else if (request.rateLimit?.holds && request.readableEnded && !headersSent) {
      // The upstream is still at work. Were its slot freed now, hanging up would beat the limit.
      this.abandonTimer ??= setTimeout(() => this.destroy(), ABANDON_MS).unref();
    } else {
      this.destroy();
    }
  }
}
