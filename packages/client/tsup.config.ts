import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';

// ky is ESM only. `treeshake` has Rollup write the CommonJS build, and Rollup, unlike esbuild,
// finds the default export of an ES module that was loaded with `require`.
export default defineConfig({ ...library, entry: ['src/index.ts'], treeshake: true });
