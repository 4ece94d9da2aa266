/** Cancels a body that nobody will read, which frees its connection. */
export function discard(message: Request | Response | undefined): void {
  message?.body?.cancel?.().catch(() => {});
}

/** Copies a body that its owner could change before it is sent, as `fetch` does. */
export function snapshot(body: BodyInit): BodyInit {
  if (body instanceof URLSearchParams) return new URLSearchParams(body);
  if (body instanceof ArrayBuffer) return body.slice(0);
  if (ArrayBuffer.isView(body)) {
    return body.buffer.slice(body.byteOffset, body.byteOffset + body.byteLength);
  }
  // React Native's FormData cannot be read back.
  if (!(body instanceof FormData && body.forEach)) return body;
  const copy = new FormData();
  body.forEach((value, name) => void copy.append(name, value));
  return copy;
}

/** Whether the body can be sent again without keeping a copy of a stream. */
export function isReplayable(request: Request | undefined, { body }: RequestInit): boolean {
  if (body) return !(body as ReadableStream).getReader && !(Symbol.asyncIterator in Object(body));
  if (!request?.body) return true;
  // A Request shows every body as a stream. Only a true stream is barred from `no-cors` mode.
  let copy = request.clone();
  try {
    copy = new Request(copy, { method: 'POST', mode: 'no-cors' });
    return true;
  } catch {
    return false;
  } finally {
    discard(copy);
  }
}
