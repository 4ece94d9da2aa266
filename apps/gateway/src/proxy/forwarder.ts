import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { createProxyServer } from 'httpxy';
import type { Settings } from '../options';
import { answer, answerUpgrade } from './answer';
import { addForwarded } from './headers';
import { Relay } from './relay';
import type { Upstream } from './upstreams';

/** Hears that an upstream could not be reached, or broke off. */
export type FailureListener = (upstream: string, error: Error) => void;

/** Passes admitted requests to their upstream. */
export interface Forwarder {
  request(response: ServerResponse, upstream: Upstream, headOnly: boolean): void;
  webSocket(request: IncomingMessage, head: Buffer, upstream: Upstream): void;
  /** From now on, each response tells its caller not to use the connection again. */
  endKeepAlive(): void;
}

const FAILED = { status: 502, detail: 'The service gave no valid answer.' };
const TOO_SLOW = { status: 504, detail: 'The service did not answer in time.' };

/** Sets up the proxy library. */
export function createForwarder(
  { upstreamTimeoutMs, corsOrigins }: Pick<Settings, 'upstreamTimeoutMs' | 'corsOrigins'>,
  onFailure: FailureListener,
): Forwarder {
  const web = createProxyServer({ selfHandleResponse: true });
  let keepsAlive = true;
  const relayOf = (response: unknown): Relay => response as Relay;

  function fail(relay: Relay, error: Error): void {
    const { response } = relay;
    if (relay.destroyed || response.writableEnded) return;
    if (!relay.abandoned) onFailure(relay.upstream.origin, error);
    if (relay.abandoned || response.headersSent) {
      relay.destroy();
    } else {
      answer(response, problemOf(error), corsOrigins);
      // The rest of an upload has nowhere to go, and unread it would stall the connection.
      response.req.unpipe().resume();
    }
  }

  web.on('proxyReq', (outgoing) => {
    outgoing.setTimeout(upstreamTimeoutMs, () => outgoing.destroy(timeoutError()));
    // Unasked, Node would drop the connection and tell nobody.
    outgoing.once('upgrade', (_reply, socket) => {
      socket.destroy();
      outgoing.emit('error', new Error('the upstream switched protocols unasked'));
    });
  });
  web.on('proxyRes', (reply, _request, response) => {
    const relay = relayOf(response);
    // A stream may be silent for as long as it likes.
    reply.socket.setTimeout(0);
    if (relay.abandoned) {
      relay.destroy();
      reply.destroy();
    } else if ((reply.statusCode ?? 0) < 200) {
      fail(relay, new Error(`the upstream gave the status ${reply.statusCode}`));
      reply.destroy();
    } else {
      reply.once('error', (error) => fail(relay, error));
      relay.response.shouldKeepAlive &&= keepsAlive;
      relay.deliver(reply);
      if (relay.response.req.rateLimit?.holds) relay.dropIfUnreadFor(upstreamTimeoutMs);
    }
  });
  web.on('error', (error, _request, response) => fail(relayOf(response), error));
  web.on('econnreset', (_error, _request, response) => relayOf(response).destroy());

  const sockets = createProxyServer({ upgradeTimeout: upstreamTimeoutMs });
  /** The requests whose upstream has not answered yet. */
  const handshakes = new WeakMap<IncomingMessage, Upstream>();
  sockets.on('proxyReqWs', (outgoing, request, socket) => {
    outgoing.once('response', () => handshakes.delete(request));
    outgoing.once('upgrade', (_reply, upstreamSocket: Socket) => {
      handshakes.delete(request);
      upstreamSocket.setTimeout(0);
      socket.once('close', () => upstreamSocket.destroy());
    });
  });
  sockets.on('error', (error, request) => {
    const upstream = request && handshakes.get(request);
    if (!request || !upstream || request.socket.destroyed) return;
    handshakes.delete(request);
    onFailure(upstream.origin, error);
    answerUpgrade(request, problemOf(error));
  });

  return {
    request(response, upstream, headOnly) {
      const request = response.req;
      if (request.socket.destroyed) {
        // The caller left while the limiter decided. This frees any slot that it was given.
        response.end();
        return;
      }
      addForwarded(request);
      const relay = new Relay(response, upstream, headOnly);
      void web.web(request, relay as unknown as ServerResponse, upstream.route);
    },
    webSocket(request, head, upstream) {
      const { socket, headers } = request;
      if (socket.destroyed || socket.readableEnded) {
        socket.destroy();
        return;
      }
      addForwarded(request);
      Object.assign(headers, { connection: 'Upgrade', upgrade: 'websocket' });
      handshakes.set(request, upstream);
      // A caller who never closes their half must not keep the connection, or its slot.
      socket.once('finish', () => socket.destroy());
      void sockets.ws(request, socket, upstream.route, head);
    },
    endKeepAlive() {
      keepsAlive = false;
    },
  };
}

function timeoutError(): Error {
  return Object.assign(new Error('no answer in time'), { statusCode: TOO_SLOW.status });
}

function problemOf(error: Error): typeof FAILED {
  return (error as { statusCode?: number }).statusCode === TOO_SLOW.status ? TOO_SLOW : FAILED;
}
