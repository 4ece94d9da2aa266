import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { onTestFinished, vi } from 'vitest';
import { type GatewayOptions, startGateway } from '../src';

export const key = { header: 'X-API-Key' };
export const perMinute = (limit: number) =>
  ({ key, limits: { algorithm: 'sliding-window', limit, per: '1m' } }) as const;
export const slots = (limit: number) =>
  ({ key, limits: { algorithm: 'concurrency', limit } }) as const;

export const until = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 15_000, interval: 20 });

type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/** A service that remembers the requests that reached it. */
export async function service(handler: Handler = (_request, response) => response.end('ok')) {
  const seen: IncomingMessage[] = [];
  const server = createServer((incoming, response) => {
    seen.push(incoming);
    handler(incoming, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, seen, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** A service that answers `/hold` only when the test does. */
export async function slowService() {
  const held: ServerResponse[] = [];
  const started = await service(({ url }, response) =>
    url === '/hold' ? held.push(response) : response.end('ok'),
  );
  return { ...started, held, nextHeld: () => until(() => held.shift() ?? notYet()) };
}

function notYet(): never {
  throw new Error('No request is held');
}

/** A gateway on loopback, with its log kept in `logs`. */
export async function gateway(options: GatewayOptions) {
  const logs: string[] = [];
  const logger = pino({ level: 'debug' }, { write: (line) => logs.push(line) });
  const defaults = { host: '127.0.0.1', port: 0, drainTimeout: 100, logger };
  const started = await startGateway({ ...defaults, ...options });
  onTestFinished(started.close);
  const admin = (path: string) => fetch(started.adminUrl + path);
  return {
    ...started,
    logs,
    health: async () => (await admin('/health')).json(),
    metrics: async () => (await admin('/metrics')).text(),
    call: (path = '/', init?: Call) => call(started.url, path, init),
  };
}

interface Call {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

/** Unlike fetch, this sends any path and header as it is. */
export async function call(url: string, path: string, { body, ...init }: Call = {}) {
  const [reply] = await once(request(url, { path, agent: false, ...init }).end(body), 'response');
  const { statusCode: status, headers } = reply as IncomingMessage;
  return { status, headers, body: await text(reply) };
}

/** Writes bytes on a new connection. */
export function raw(url: string, bytes: string | Buffer) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(bytes);
  return socket;
}
