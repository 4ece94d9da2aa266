const scratch: Record<string, 0> = Object.create(null);

/**
 * Makes a key safe to keep. A key cut from a long header is only a view of it, and would keep all
 * of it alive. Once used as a property name, it holds its own characters instead.
 */
export function detach(key: string): string {
  scratch[key] = 0;
  delete scratch[key];
  return key;
}
