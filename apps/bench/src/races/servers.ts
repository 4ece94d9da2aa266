import 'reflect-metadata';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Policy } from '@rl/http';
import { rateLimit as onExpress } from '@rl/http/express';
import { rateLimit as onFastify } from '@rl/http/fastify';
import { rateLimit as onFetch } from '@rl/http/fetch';
import { rateLimit as onHono } from '@rl/http/hono';
import { rateLimit as onKoa } from '@rl/http/koa';
import { rateLimit as onNode } from '@rl/http/node';
import express, { type RequestHandler } from 'express';
import Fastify, { type FastifyInstance } from 'fastify';
import { Hono } from 'hono';
import Koa from 'koa';

const portOf = (server: Server): number => (server.address() as AddressInfo).port;

async function listen(listener: RequestListener): Promise<number> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return portOf(server);
}

export function serveExpress(...middleware: RequestHandler[]): Promise<number> {
  const app = express();
  for (const handler of middleware) app.use(handler);
  return listen(app.get('/', (_, response) => response.end('ok')));
}

/** Limits nothing, but speeds Express up as rl's middleware does before Node 24. */
export const speedUpExpress: RequestHandler = onExpress({ check: () => undefined });

export async function serveFastify(limit?: (app: FastifyInstance) => unknown): Promise<number> {
  const app = Fastify();
  await limit?.(app);
  await app.get('/', (_, reply) => void reply.send('ok')).listen({ host: '127.0.0.1', port: 0 });
  return portOf(app.server);
}

/** Each answers "ok" to `GET /`, behind the policy if there is one, and gives its port. */
export const servers = {
  'node:http'(policy?: Policy): Promise<number> {
    const limit = policy && onNode(policy);
    return listen((request, response) =>
      limit ? limit(request, response, () => response.end('ok')) : response.end('ok'),
    );
  },
  Express: (policy?: Policy): Promise<number> =>
    policy ? serveExpress(onExpress(policy)) : serveExpress(),
  Fastify: (policy?: Policy): Promise<number> =>
    serveFastify((app) => policy && app.addHook('onRequest', onFastify(policy))),
  Koa(policy?: Policy): Promise<number> {
    const app = new Koa();
    if (policy) app.use(onKoa(policy));
    app.use((context) => {
      context.body = 'ok';
    });
    return listen(app.callback());
  },
  Hono(policy?: Policy): Promise<number> {
    const app = new Hono();
    if (policy) app.use(onHono(policy));
    return listen(getRequestListener(app.get('/', (context) => context.text('ok')).fetch));
  },
  'fetch handler'(policy?: Policy): Promise<number> {
    const handler = (): Response => new Response('ok');
    return listen(getRequestListener(policy ? onFetch(policy, handler) : handler));
  },
  async NestJS(policy?: Policy): Promise<number> {
    // Loaded here, since it would slow the start of every other contender.
    const { Controller, Get, Module } = await import('@nestjs/common');
    const { NestFactory } = await import('@nestjs/core');
    const { RateLimitGuard } = await import('@rl/http/nest');
    class Root {
      get(): string {
        return 'ok';
      }
    }
    Get()(Root.prototype, 'get', { value: Root.prototype.get });
    Controller()(Root);
    class App {}
    Module({ controllers: [Root] })(App);
    const app = await NestFactory.create(App, { logger: false });
    if (policy) app.useGlobalGuards(new RateLimitGuard(policy));
    return portOf(await app.listen(0, '127.0.0.1'));
  },
};
