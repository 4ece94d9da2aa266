/** An abort signal, or the lack of one. */
export type Signal = AbortSignal | null | undefined;

const watchers = /* @__PURE__ */ new WeakMap<AbortSignal, [Set<() => void>, () => void]>();

/**
 * Runs `callback` on abort, until the returned function is called. All the waits on one signal
 * share a listener: Node's cost of adding one grows with their number, and it warns past ten.
 */
export function onAbort(signal: Signal, callback: () => void): () => void {
  if (!signal) return () => {};
  const [callbacks, listener] = watchers.get(signal) ?? [
    new Set(),
    (): void => {
      for (const each of callbacks) each();
    },
  ];
  watchers.set(signal, [callbacks, listener]);
  if (!callbacks.size) signal.addEventListener('abort', listener);
  callbacks.add(callback);
  return () => {
    callbacks.delete(callback);
    if (!callbacks.size) signal.removeEventListener('abort', listener);
  };
}

/** An error known by its name alone, as React Native has no `DOMException`. */
export function namedError(name: string, message: string): Error {
  return Object.assign(new Error(message), { name });
}

/** Why the signal aborted. React Native's signals carry no reason. */
export function abortReason(signal: Signal): unknown {
  return signal?.reason ?? namedError('AbortError', 'The call was aborted');
}

/** `signal.throwIfAborted()`, which React Native lacks. */
export function throwIfAborted(signal: Signal): void {
  if (signal?.aborted) throw abortReason(signal);
}

/** `setTimeout`, but a delay past 24.8 days does not overflow into no delay at all. */
export function startTimer(callback: () => void, ms: number): ReturnType<typeof setTimeout> {
  return setTimeout(callback, Math.min(Math.ceil(ms), 2 ** 31 - 1));
}

/** Waits for `ms`, or until the signal aborts. */
export function sleep(ms: number, signal: Signal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      unwatch();
      resolve();
    };
    const timer = startTimer(wake, signal?.aborted ? 0 : ms);
    const unwatch = onAbort(signal, wake);
  });
}
