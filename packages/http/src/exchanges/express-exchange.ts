import { NodeExchange } from './node-exchange';

/** A request on Express, alone or under NestJS. */
export class ExpressExchange extends NodeExchange {
  override get clientAddress(): string | undefined {
    // `req.ip` parses on every read, and without this header it is the peer's address.
    if (this.header('x-forwarded-for') === undefined) return this.peerAddress;
    return (this.incoming as { ip?: string }).ip ?? this.peerAddress;
  }
}
