import { join } from 'node:path';
import ts from 'typescript';
import { root } from './workspace';

const options: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: ['node'],
  strict: true,
  experimentalDecorators: true, // NestJS needs them
  skipLibCheck: true,
  noEmit: true,
  // As a dependency, its command would not exist yet at install time, and pnpm would warn.
  paths: { '@rl/gateway': [join(root, 'apps/gateway/dist/index.d.ts')] },
};

/**
 * Compiles modules, given by name, as a user's strict project would. They are never written to
 * disk, and import the built packages. The files come back in the order given.
 */
export function compile(modules: Record<string, string>): {
  program: ts.Program;
  files: ts.SourceFile[];
} {
  const sources = new Map(
    Object.entries(modules).map(([name, code]) => [join(import.meta.dirname, `${name}.mts`), code]),
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => sources.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...sources.keys()], options, host);
  const files = [...sources.keys()].map((file) => program.getSourceFile(file) as ts.SourceFile);
  return { program, files };
}
