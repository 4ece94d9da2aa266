import { createServer, type Server } from 'node:http';
import type { Monitor } from './monitor';

/** Serves `/health` and `/metrics`. */
export function createAdminServer(monitor: Monitor): Server {
  return createServer(async (request, response) => {
    const send = (status: number, type: string, body: string): void =>
      void response.writeHead(status, { 'Content-Type': type }).end(body);
    const { registry, health } = monitor;
    const path = request.url?.split('?')[0];
    if (path === '/metrics') {
      send(200, registry.contentType, await registry.metrics());
    } else if (path === '/health' || path === '/healthz') {
      // Degraded is still 200: Redis fails for all gateways at once, and they must stay in service.
      send(health.status === 'draining' ? 503 : 200, 'application/json', JSON.stringify(health));
    } else {
      send(404, 'text/plain', 'This port serves /health and /metrics.\n');
    }
  });
}
