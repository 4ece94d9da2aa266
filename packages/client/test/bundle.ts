import { fileURLToPath } from 'node:url';
import { type BuildOptions, build } from 'esbuild';

export const PACKAGE_FOLDER = fileURLToPath(new URL('..', import.meta.url));

/** Bundles some exports of the built package, as an app's bundler would. */
export async function bundle(names: string, options: BuildOptions = {}) {
  const { outputFiles } = await build({
    stdin: { contents: `export { ${names} } from '@rl/client'`, resolveDir: PACKAGE_FOLDER },
    bundle: true,
    minify: true,
    format: 'esm',
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}
