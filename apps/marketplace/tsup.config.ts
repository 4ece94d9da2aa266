import { defineConfig } from 'tsup';

export default defineConfig([
  {
    entry: ['src/main.ts', 'src/partner.ts'],
    format: 'esm',
    target: 'node20',
    clean: ['!web/**'],
  },
]);
