import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type RequestHandler } from 'express';
import { problems } from '../api/problems';

/** The URL of a port on this machine. The demo listens on no other address. */
export const loopback = (port: number): string => `http://127.0.0.1:${port}`;

async function bind(server: Server, port: number): Promise<Server> {
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is in use. Set PORT to another.`);
  });
  return server;
}

/** Serves these handlers on loopback, and resolves with the URL. Port 0 is any free one. */
export async function listen(port: number, ...handlers: RequestHandler[]): Promise<string> {
  // Without ETags a browser shows each call's own status, and never a 304.
  const app = express().disable('x-powered-by').disable('etag').use(handlers, problems);
  const server = await bind(createServer(app), port);
  return loopback((server.address() as AddressInfo).port);
}

/** Rejects if something else listens on this port. */
export async function checkFree(port: number): Promise<void> {
  const server = await bind(createServer(), port);
  await once(server.close(), 'close');
}
