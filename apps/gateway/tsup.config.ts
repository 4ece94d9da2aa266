import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';

// The builds run side by side, so none may clean the folder that they share.
export default defineConfig([
  { ...library, entry: ['src/index.ts'], clean: false },
  {
    entry: { cli: 'src/cli.ts', 'bare-proxy': 'bench/bare-proxy.ts' },
    format: 'esm',
    target: library.target,
    splitting: false,
  },
]);
