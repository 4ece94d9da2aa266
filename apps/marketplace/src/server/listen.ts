import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type RequestHandler } from 'express';
import { problems } from '../api/problems';

/** The URL of a port on this machine. The demo neither listens on nor calls any other address. */
export const loopback = (port: number): string => `http://127.0.0.1:${port}`;

/** Serves these handlers on loopback, and resolves with the URL. Port 0 is any free one. */
export async function listen(port: number, ...handlers: RequestHandler[]): Promise<string> {
  // Without ETags a browser shows each call's own status, and never a 304.
  const app = express().disable('x-powered-by').disable('etag').use(handlers, problems);
  const server = createServer(app).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error) => {
    throw error.code === 'EADDRINUSE' ? portInUse(port) : error;
  });
  return loopback((server.address() as AddressInfo).port);
}

/** The error for a port that something else listens on. */
export function portInUse(port: number): Error {
  return new Error(`Port ${port} is in use. Set PORT to another.`);
}
