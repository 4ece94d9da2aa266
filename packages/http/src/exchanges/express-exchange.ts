import type { IncomingMessage, ServerResponse } from 'node:http';
import { NodeExchange } from './node-exchange';

/** A request on Express, alone or under NestJS. */
export class ExpressExchange extends NodeExchange {
  constructor(incoming: IncomingMessage, response: ServerResponse) {
    if (RESHAPES_EACH_REQUEST) {
      useHashedProperties(incoming);
      useHashedProperties(response);
    }
    super(incoming, response);
  }

  override get clientAddress(): string | undefined {
    // `req.ip` parses on every read, and without this header it is the peer's address.
    if (this.header('x-forwarded-for') === undefined) return this.peerAddress;
    return (this.incoming as { ip?: string }).ip ?? this.peerAddress;
  }
}

/**
 * Express swaps the prototype of each request and response. Before Node 24, every property added
 * after that gives the object a shape that no other has, so each read of it misses V8's caches.
 */
const RESHAPES_EACH_REQUEST = Number.parseInt(process.versions.node, 10) < 24;
const SCRATCH = Symbol();

/** A deletion moves an object's properties to a hash table, whose shape all requests share. */
function useHashedProperties(target: object & { [SCRATCH]?: true }): void {
  if (!Object.isExtensible(target)) return;
  target[SCRATCH] = true;
  delete target[SCRATCH];
}
