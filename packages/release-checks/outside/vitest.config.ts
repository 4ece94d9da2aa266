import { defineConfig } from 'vitest/config';

// These install from the registry, and a git install builds the workspace once for each package.
export default defineConfig({
  test: { fileParallelism: false, testTimeout: 180_000, hookTimeout: 900_000 },
});
