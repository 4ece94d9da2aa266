import { defineConfig } from 'tsup';

export default defineConfig([
  {
    entry: ['src/main.ts', 'src/cluster.ts', 'src/partner.ts'],
    format: 'esm',
    target: 'node20',
    clean: ['!web/**'],
  },
  {
    entry: ['src/web/page.tsx'],
    outDir: 'dist/web',
    publicDir: 'public',
    format: 'esm',
    platform: 'browser',
    target: ['es2022', 'chrome111', 'firefox115', 'safari16.4'],
    noExternal: [/./],
    minify: true,
  },
]);
