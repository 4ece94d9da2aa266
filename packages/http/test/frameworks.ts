import 'reflect-metadata';
import { once } from 'node:events';
import { createServer, IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { All, Controller, Module, Req, Res, StreamableFile } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import express5 from 'express';
import express4 from 'express4';
import Fastify from 'fastify';
import { Hono } from 'hono';
import Koa from 'koa';
import { onTestFinished } from 'vitest';
import { rateLimit as forExpress } from '../src/adapters/express';
import { rateLimit as forFastify } from '../src/adapters/fastify';
import { rateLimit as forFetch } from '../src/adapters/fetch';
import { rateLimit as forHono } from '../src/adapters/hono';
import { rateLimit as forKoa } from '../src/adapters/koa';
import { RateLimitGuard } from '../src/adapters/nest';
import { rateLimit as forNode } from '../src/adapters/node';

/** Listens on a free loopback port until the test ends. */
export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return server.address().port;
}

/** Starts a NestJS app with one controller. */
export async function listenNest(controller, adapter, guards = []) {
  class App {}
  Module({ controllers: [controller] })(App);
  const app = await NestFactory.create(App, ...(adapter ? [adapter] : []), { logger: false });
  await app.useGlobalGuards(...guards).init();
  await app.getHttpAdapter().getInstance().ready?.();
  return listen(app.getHttpServer());
}

function send(response, { status = 200, body }) {
  response.statusCode = status;
  if (body instanceof Readable) body.pipe(response);
  else response.end(body);
}

function toResponse({ status = 200, body }) {
  return new Response(body instanceof Readable ? Readable.toWeb(body) : body, { status });
}

const onExpress = (express) => ({
  isOwnRequest: (request) => typeof request.get === 'function' && 'originalUrl' in request,
  serve(policies, handler, { trustProxy = false } = {}) {
    const app = express().set('trust proxy', trustProxy).set('env', 'test');
    app.use(policies.map(forExpress), (request, response, next) => {
      handler(request.rateLimit, request.url).then((answer) => send(response, answer), next);
    });
    return listen(createServer(app));
  },
});

const onNest = (makeAdapter) => ({
  isOwnRequest: (request) => 'ip' in request && 'query' in request,
  serve(policies, handler) {
    class Api {
      async all(request, response) {
        const { status = 200, body } = await handler(request.rateLimit, request.url);
        response.status(status);
        return body instanceof Readable ? new StreamableFile(body) : body;
      }
    }
    const { prototype } = Api;
    Req()(prototype, 'all', 0);
    Res({ passthrough: true })(prototype, 'all', 1);
    All(['', '*'])(prototype, 'all', Object.getOwnPropertyDescriptor(prototype, 'all'));
    Controller()(Api);
    const guards = policies.map((policy) => new RateLimitGuard(policy));
    return listenNest(Api, makeAdapter(), guards);
  },
});

/**
 * Each framework behind one interface. `serve` mounts the policies in order before a handler, which
 * gets the decision and the path, and resolves with `{ status, body }`.
 */
export const frameworks = {
  'node:http': {
    isOwnRequest: (request) => request instanceof IncomingMessage,
    serve(policies, handler) {
      const limits = policies.map(forNode);
      return listen(
        createServer(async (request, response) => {
          for (const limit of limits) if (!(await limit(request, response))) return;
          send(
            response,
            await handler(request.rateLimit, request.url).catch(() => ({ status: 500 })),
          );
        }),
      );
    },
  },
  'Express 4': onExpress(express4),
  'Express 5': onExpress(express5),
  Fastify: {
    isOwnRequest: (request) => 'routeOptions' in request,
    async serve(policies, handler, { trustProxy = false } = {}) {
      const app = Fastify({ trustProxy });
      for (const policy of policies) app.addHook('onRequest', forFastify(policy));
      app.all('*', async (request, reply) => {
        const { status = 200, body } = await handler(request.rateLimit, request.url);
        reply.code(status);
        return body;
      });
      await app.ready();
      return listen(app.server);
    },
  },
  Koa: {
    isOwnRequest: (context) => 'state' in context && 'req' in context,
    serve(policies, handler, { trustProxy = false } = {}) {
      const app = Object.assign(new Koa({ proxy: trustProxy }), { silent: true });
      for (const policy of policies) app.use(forKoa(policy));
      app.use(async (context) => {
        const { status = 200, body } = await handler(context.state.rateLimit, context.url);
        Object.assign(context, { body, status });
      });
      return listen(createServer(app.callback()));
    },
  },
  Hono: {
    isOwnRequest: (context) => typeof context.req.header === 'function',
    serve(policies, handler) {
      const app = new Hono().use(...policies.map(forHono));
      app.all('*', async (c) => toResponse(await handler(c.get('rateLimit'), c.req.path)));
      return listen(createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false })));
    },
  },
  fetch: {
    isOwnRequest: (request) => request instanceof Request,
    serve(policies, handler) {
      const limited = policies.reduceRight(
        (inner, policy) => forFetch(policy, inner),
        async (request) =>
          toResponse(await handler(request.rateLimit, new URL(request.url).pathname)),
      );
      return listen(createServer(getRequestListener(limited, { overrideGlobalObjects: false })));
    },
  },
  'NestJS on Express': onNest(() => undefined),
  'NestJS on Fastify': onNest(() => new FastifyAdapter()),
};
