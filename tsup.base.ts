import type { Options } from 'tsup';

/** How every published library is built: ESM and CommonJS, with types for both. */
export const library: Options = {
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: true,
  clean: true,
};
