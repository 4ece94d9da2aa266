import type { Decision } from '@rl/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { admit } from '../exchanges/admit';
import { FastifyExchange } from '../exchanges/fastify-exchange';
import { type PolicyInput, toPolicy } from '../policy/create-policy';

declare module 'fastify' {
  interface FastifyRequest {
    /** The decision of the last policy that charged this request. */
    rateLimit?: Decision;
  }
}

/** An `onRequest` hook for Fastify. Use it as a `preHandler` if a callback needs the body. */
export function rateLimit(
  input: PolicyInput<FastifyRequest>,
): (request: FastifyRequest, reply: FastifyReply, done: (error?: Error) => void) => void {
  const policy = toPolicy(input);
  return (request, reply, done) => {
    void admit(policy, request, new FastifyExchange(request, reply), done, done);
  };
}
