import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Serves on a free loopback port until the test ends. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Refuses every other request, starting with the first, and records each body. */
export async function serveReluctantly() {
  const bodies: string[] = [];
  const url = await serve(async (request, response) => {
    const cors = { 'access-control-allow-origin': '*', 'access-control-expose-headers': '*' };
    const refuse = bodies.push(await text(request)) % 2;
    response.writeHead(refuse ? 429 : 200, { ...cors, 'retry-after-ms': 10 }).end('{"done":true}');
  });
  return { url, bodies };
}

/** A `fetch` that counts the 429s that pass through it. */
export function counting() {
  const counter = {
    refusals: 0,
    async fetch(input: RequestInfo | URL, init?: RequestInit) {
      const response = await fetch(input, init);
      if (response.status === 429) counter.refusals++;
      return response;
    },
  };
  return counter;
}
