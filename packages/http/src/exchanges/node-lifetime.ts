import type { IncomingMessage, ServerResponse } from 'node:http';

/** Whether the caller has disconnected. */
export function isGone(request: IncomingMessage, response: ServerResponse): boolean {
  return response.destroyed === true || request.socket.destroyed === true;
}

const pipelined = new WeakMap<object, Set<() => void>>();

/** Calls back once, when the response is complete or its caller has disconnected. */
export function onClose(
  request: IncomingMessage,
  response: ServerResponse,
  listener: () => void,
): void {
  if (isGone(request, response)) {
    queueMicrotask(listener);
  } else if (response.socket) {
    response.once('close', listener);
  } else {
    // Node never closes a response that is still behind another when their connection drops.
    const waiting = waitingOn(request.socket);
    const close = (): unknown => waiting.delete(close) && listener();
    waiting.add(close);
    response.once('close', close);
  }
}

function waitingOn(socket: IncomingMessage['socket']): Set<() => void> {
  const known = pipelined.get(socket);
  if (known) return known;
  const waiting = new Set<() => void>();
  pipelined.set(socket, waiting);
  socket.once('close', () => {
    for (const close of waiting) close();
  });
  return waiting;
}

/** The status of a response that the handler completed. */
export function finalStatus(response: ServerResponse): number | undefined {
  return response.writableEnded ? response.statusCode : undefined;
}

/**
 * Calls back once, when the handler's work is over. A handler outlives a caller who disconnects,
 * and the only sign that it has finished is that it turns to the response.
 */
export function onHandlerDone(
  request: IncomingMessage,
  response: ServerResponse,
  listener: (status: number | undefined) => void,
  abandonAfterMs: number,
): void {
  const sentBefore = request.socket.bytesWritten;
  onClose(request, response, () => {
    // A stream, such as server-sent events, stops with its reader and is seldom ended.
    const wasStreaming = response.headersSent && request.socket.bytesWritten !== sentBefore;
    if (response.writableEnded || wasStreaming) listener(finalStatus(response));
    else onNextUse(response, () => listener(undefined), abandonAfterMs);
  });
}

function onNextUse(response: ServerResponse, listener: () => void, atLatestMs: number): void {
  let called = false;
  const done = (): void => {
    if (called) return;
    called = true;
    clearTimeout(timer);
    listener();
  };
  const timer = setTimeout(done, atLatestMs).unref();
  response.once('pipe', done);
  // A closed response emits nothing when it is used, so its methods have to tell.
  for (const name of ['write', 'end', 'destroy'] as const) {
    const original = response[name];
    response[name] = (...args: unknown[]) => {
      done();
      return Reflect.apply(original, response, args);
    };
  }
}
