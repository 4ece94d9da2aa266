import { type IncomingMessage, ServerResponse, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';

/** An answer that the gateway gives in place of an upstream's. */
export interface Problem {
  status: number;
  detail: string;
}

/**
 * The headers that let a page on another origin read one of the gateway's own answers. These hold
 * no upstream's data, and an upstream's answers keep its own CORS policy.
 */
export function corsHeaders(
  { headers: { origin } }: IncomingMessage,
  allowed: readonly string[],
): Record<string, string> | undefined {
  if (!origin || (allowed.length > 0 && !allowed.includes(origin))) return undefined;
  return {
    'Access-Control-Allow-Origin': origin,
    'Access-Control-Allow-Credentials': 'true',
    Vary: 'Origin',
  };
}

/** Sends a problem, as RFC 9457 describes. */
export function answer(
  response: ServerResponse,
  { status, detail }: Problem,
  corsOrigins: readonly string[],
): void {
  const title = STATUS_CODES[status];
  const body = JSON.stringify({ type: 'about:blank', title, status, detail });
  response.writeHead(status, title, {
    'Content-Type': 'application/problem+json',
    'Content-Length': Buffer.byteLength(body),
    ...corsHeaders(response.req, corsOrigins),
  });
  response.end(body);
}

/** Sends a problem to a request for an upgrade, which has a socket and no response. */
export function answerUpgrade(request: IncomingMessage, problem: Problem): void {
  const socket: Socket = request.socket;
  if (!socket.writable) return;
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(socket);
  response.once('finish', () => socket.destroySoon());
  answer(response, problem, []);
}
