import type { Decision } from '@rl/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Refusal } from '../exchange';
import { bodyText } from '../response/refusal';
import { NodeExchange, setHeaders } from './node-exchange';

/** A request on Fastify, alone or under NestJS. */
export class FastifyExchange extends NodeExchange {
  constructor(
    private readonly request: FastifyRequest & { rateLimit?: Decision },
    private readonly reply: FastifyReply,
  ) {
    super(request.raw, reply.raw);
  }

  override get url(): string {
    return this.request.url;
  }

  override get clientAddress(): string | undefined {
    return this.request.ip;
  }

  override getResponseHeader(name: string): string | undefined {
    return this.reply.getHeader(name)?.toString();
  }

  override setResponseHeader(name: string, value: string): void {
    this.reply.header(name, value);
  }

  override publish(decision: Decision): void {
    this.request.rateLimit = decision;
  }

  override refuse(refusal: Refusal): void {
    if (this.reply.sent) return;
    setHeaders(this, refusal);
    // As bytes, the body passes by the route's serialiser and keeps its exact content type.
    this.reply.code(refusal.status).send(Buffer.from(bodyText(refusal)));
  }
}
