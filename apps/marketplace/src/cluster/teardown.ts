/** Starts what the cluster needs, and says how to stop each part. */
type Start = (onStop: (stop: () => Promise<void>) => void) => Promise<void>;

/** Runs `start`. On a signal, or if it fails, stops what it started, last first. */
export async function withTeardown(start: Start): Promise<void> {
  const stops: (() => Promise<void>)[] = [];
  // The listeners stay, since Ctrl-C can arrive twice: from the terminal and through pnpm.
  const signalled = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  try {
    await start((stop) => stops.unshift(stop));
    await signalled;
  } finally {
    for (const stop of stops) await stop();
  }
  process.exit(0);
}
