import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { readPage } from '../test/markdown';

// pnpm hands its settings and the checkout's programs to scripts. A user's shell has neither.
const env: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_registry)|pnpm_|NODE_PATH$|NODE_ENV$)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};

/** Runs lines of shell in a folder, and gives what they print. It rejects if any line fails. */
export async function shell(cwd: string, lines: string, variables: object = {}): Promise<string> {
  try {
    return (await promisify(exec)(`set -e\n${lines}`, { cwd, env: { ...env, ...variables } }))
      .stdout;
  } catch (error) {
    // tsc and pnpm explain themselves on stdout, which the message leaves out.
    throw new Error(`${error}\n${(error as { stdout: string }).stdout}`);
  }
}

/** The one shell block of the installation page that holds this text. */
export function documented(text: string): string {
  const [block, other] = readPage('docs/installing.md').blocks.filter(
    ({ language, code }) => language === 'sh' && code.includes(text),
  );
  if (!block || other) throw new Error(`docs/installing.md needs one sh block with "${text}"`);
  return block.code;
}
