import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import type { Address } from './options';

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is in use',
  EACCES: 'this user may not open that port',
  EADDRNOTAVAIL: 'this machine has no such address',
};

/** Starts a server and gives its URL, or rejects with the cause in plain words. */
export async function listen(server: Server, at: Address, purpose: string): Promise<string> {
  try {
    await once(server.listen(at), 'listening');
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const reason = CAUSES[code] ?? message;
    throw new Error(`Cannot listen for ${purpose} on ${at.host}:${at.port}: ${reason}`, { cause });
  }
  const { address, family, port } = server.address() as AddressInfo;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}
