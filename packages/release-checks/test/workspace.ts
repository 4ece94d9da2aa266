import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The checkout. */
export const root: string = join(import.meta.dirname, '../../..');

/** A package that goes to npm. */
export interface Published {
  name: string;
  /** From the root of the checkout. */
  folder: string;
  /** What users import, such as `@rl/http/koa`. */
  entries: string[];
}

/** The text of a file, by its path from the root of the checkout. */
export const read = (file: string): string => readFileSync(join(root, file), 'utf8');

const list = (folder: string): string[] =>
  readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);

const folders: string[] = ['packages', 'apps']
  .flatMap(list)
  .filter((folder) => existsSync(join(root, folder, 'package.json')));

/** Every package of the workspace that is not private. */
export const published: Published[] = folders.flatMap((folder) => {
  const manifest = JSON.parse(read(`${folder}/package.json`));
  if (manifest.private) return [];
  const entries = Object.keys(manifest.exports)
    .filter((subpath) => !subpath.endsWith('.json'))
    .map((subpath) => manifest.name + subpath.slice(1));
  return { name: manifest.name, folder, entries };
});

/** The READMEs and the manual, by their paths from the root of the checkout. */
export const pages: string[] = ['.', 'docs', ...folders]
  .flatMap(list)
  .filter((file) => /^docs\/.*\.md$|\/README\.md$/.test(file));
