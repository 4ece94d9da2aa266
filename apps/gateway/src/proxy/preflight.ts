import type { IncomingMessage } from 'node:http';
import { hasBody } from './headers';

/** What browsers put on a preflight, and what load balancers add. It never has credentials. */
const PREFLIGHT_HEADER =
  /^(host|origin|referer|user-agent|accept(-.+)?|access-control-request-.+|sec-.+|x-forwarded-.+|forwarded|via|x-real-ip|x-request-id|traceparent|tracestate)$/;

/** Whether a request has the form of a CORS preflight. */
export function isPreflight(request: IncomingMessage): boolean {
  const { method, headers } = request;
  return (
    method === 'OPTIONS' &&
    Boolean(headers.origin && headers['access-control-request-method']) &&
    !hasBody(request)
  );
}

/** Removes what no preflight has, such as an API key, a cookie or a method override. */
export function reduceToPreflight({ headers }: IncomingMessage): void {
  for (const name in headers) if (!PREFLIGHT_HEADER.test(name)) delete headers[name];
}
