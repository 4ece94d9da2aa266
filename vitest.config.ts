import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    {
      name: 'lua-as-text',
      transform: (source, id) =>
        id.endsWith('.lua') ? `export default ${JSON.stringify(source)}` : undefined,
    },
  ],
  test: {
    include: ['{packages,apps}/*/{src,test}/**/*.test.ts'],
    // Tests start real servers and browsers. One file at a time, so none starves another's Redis.
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
