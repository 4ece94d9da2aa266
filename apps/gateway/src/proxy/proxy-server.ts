import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { Server as NetServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../options';
import { answer, answerUpgrade, type Problem } from './answer';
import { createForwarder, type FailureListener, type Forwarder } from './forwarder';
import { dropHopByHop, hasBody, putLengthLast } from './headers';
import { isPreflight, reduceToPreflight } from './preflight';
import { type Upstream, Upstreams } from './upstreams';

/** Decides who passes. Each method calls `next`, or else answers the request itself. */
export interface Gate {
  request(request: IncomingMessage, response: ServerResponse, next: () => void): unknown;
  preflight(request: IncomingMessage, response: ServerResponse, next: () => void): unknown;
  upgrade(request: IncomingMessage, socket: Socket, next: () => void): unknown;
}

const TIMEOUTS = {
  // Longer than a load balancer's usual 60 s, so that it never reuses a connection as we close it.
  keepAliveTimeout: 75_000,
  headersTimeout: 60_000,
  // An upload takes as long as it takes. One that stalls meets the upstream timeout.
  requestTimeout: 0,
};
const ORIGIN = /^https?:\/\/[^/\\?#]*\/?/i;
const DRAIN_POLL_MS = 25;

/** The public server: it finds a request's upstream, asks the gate, and forwards. */
export class ProxyServer {
  readonly server: Server = createServer(TIMEOUTS);
  private readonly upstreams: Upstreams;
  private readonly forward: Forwarder;
  /** Node's own list leaves out the upgraded ones. */
  private readonly connections = new Set<Socket>();

  constructor(
    private readonly settings: Pick<Settings, 'upstreams' | 'upstreamTimeoutMs' | 'corsOrigins'>,
    private readonly gate: Gate,
    onFailure: FailureListener,
  ) {
    this.upstreams = new Upstreams(settings.upstreams);
    this.forward = createForwarder(settings, onFailure);
    this.server
      .on('request', (request, response) => this.onRequest(request, response, false))
      .on('checkContinue', (request, response) => this.onRequest(request, response, true))
      .on('upgrade', (request, _socket, head) => this.onUpgrade(request, head))
      .on('connection', (socket) => {
        if (this.connections.has(socket)) return;
        this.connections.add(socket.once('close', () => this.connections.delete(socket)));
      });
  }

  /** Stops listening and lets open requests finish. Gives how many connections it had to cut. */
  async drain(timeoutMs: number): Promise<number> {
    this.forward.endKeepAlive();
    // The HTTP server's own `close` would also close idle connections, without the care below.
    NetServer.prototype.close.call(this.server);
    const giveUpAt = performance.now() + timeoutMs;
    while (this.connections.size > 0 && performance.now() < giveUpAt) {
      await sleep(DRAIN_POLL_MS);
      this.closeIdle();
    }
    const cut = this.connections.size;
    // Slots are released as sockets close, which has to happen before the store goes.
    await Promise.all([...this.connections, ...this.upstreams.sockets].map(destroy));
    this.server.close();
    return cut;
  }

  private closeIdle(): void {
    const sockets = [...this.connections];
    // To Node, a response whose last bytes are still unsent is idle, and a new connection is not.
    if (sockets.every(({ writableLength }) => writableLength === 0)) {
      this.server.closeIdleConnections();
    }
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  private onRequest(request: IncomingMessage, response: ServerResponse, asks: boolean): void {
    const upstream = this.prepare(request);
    if ('status' in upstream) {
      answer(response, upstream, this.settings.corsOrigins);
    } else if (isPreflight(request)) {
      reduceToPreflight(request);
      this.gate.preflight(request, response, () => this.forward.request(response, upstream, true));
    } else {
      this.gate.request(request, response, () => {
        // Only now, so that a refused caller who asked first does not send the body.
        if (asks) response.writeContinue();
        this.forward.request(response, upstream, false);
      });
    }
  }

  private onUpgrade(request: IncomingMessage, head: Buffer): void {
    const { socket, method, headers } = request;
    // Pipelined behind an unanswered request, it would put two writers on one socket.
    if ((socket as { _httpMessage?: unknown })._httpMessage) {
      socket.destroy();
      return;
    }
    if (method !== 'GET' || headers.upgrade?.toLowerCase() !== 'websocket' || hasBody(request)) {
      this.declineUpgrade(request, head);
      return;
    }
    socket.on('error', () => socket.destroy());
    const upstream = this.prepare(request);
    if ('status' in upstream) answerUpgrade(request, upstream);
    else this.gate.upgrade(request, socket, () => this.forward.webSocket(request, head, upstream));
  }

  /**
   * Serves a request that offers another protocol, as Java's client offers h2c, as a plain one: a
   * tunnel would carry uncounted requests. Node has let go of it, so it is parsed again.
   */
  private declineUpgrade(request: IncomingMessage, head: Buffer): void {
    const { socket, method, url, httpVersion, headersDistinct } = request;
    const lines = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
      name === 'upgrade' ? [] : values.map((value) => `${name}: ${value}\r\n`),
    );
    const text = `${method} ${url} HTTP/${httpVersion}\r\n${lines.join('')}\r\n`;
    socket.unshift(Buffer.concat([Buffer.from(text, 'latin1'), head]));
    this.server.emit('connection', socket);
  }

  /** Puts a request in the form that the upstream will see, so that the rules see the same. */
  private prepare(request: IncomingMessage): Upstream | Problem {
    const { headers, url = '/' } = request;
    request.url = url[0] === '/' ? url : url.replace(ORIGIN, '/');
    dropHopByHop(headers);
    putLengthLast(headers);
    if (headers.expect !== undefined) delete headers.expect;
    return this.upstreams.find(request.url);
  }
}

function destroy(socket: Socket): Promise<unknown> {
  return new Promise((resolve) => socket.once('close', resolve).destroy());
}
