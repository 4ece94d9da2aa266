import { stat } from 'node:fs/promises';

const POLL_MS = 200;

/** Changes whenever the file that a path leads to is edited, replaced or removed. */
export function stampOf(file: string): Promise<string> {
  return stat(file).then(
    ({ dev, ino, size, mtimeMs, ctimeMs }) => [dev, ino, size, mtimeMs, ctimeMs].join(),
    () => 'missing',
  );
}

/**
 * Calls back when a file has changed and then stayed still, so that a half-written one is not read.
 * It polls: change events miss a swapped symlink, and many mounted volumes send none.
 * It calls again for as long as the callback says that it could not read it.
 * Returns a function that stops it.
 */
export function watchFile(
  file: string,
  stamp: string,
  onChange: (isRetry: boolean) => Promise<boolean>,
): () => void {
  let loaded = stamp;
  let tried = stamp;
  let previous = stamp;
  let stopped = false;
  const timer = setTimeout(async () => {
    const current = await stampOf(file);
    if (current !== loaded && current === previous && !stopped) {
      if (await onChange(current === tried)) loaded = current;
      tried = current;
    }
    previous = current;
    if (!stopped) timer.refresh();
  }, POLL_MS).unref();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
