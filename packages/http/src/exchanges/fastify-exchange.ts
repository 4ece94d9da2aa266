import type { Decision } from '@rl/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Refusal } from '../exchange';
import { QUOTA_HEADERS } from '../response/headers';
import { bodyText } from '../response/refusal';
import { NodeExchange, setHeaders } from './node-exchange';

// Fastify keeps headers by their lower-case names, and a new string is slow to use as a key.
const LOWER_CASE = new Map(QUOTA_HEADERS.map((name) => [name, name.toLowerCase()]));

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
    this.reply.header(LOWER_CASE.get(name) ?? name, value);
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
