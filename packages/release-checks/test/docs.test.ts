import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test, vi } from 'vitest';
import { compile } from './compile';
import { readPage } from './markdown';
import { pages, published, root } from './workspace';

// The compiler reads the types of every framework, which is slow on a busy machine.
vi.setConfig({ testTimeout: 180_000 });

test('every TypeScript sample compiles as a module of its own', () => {
  const samples = pages.flatMap((page) =>
    readPage(page)
      .blocks.filter(({ language }) => ['ts', 'typescript'].includes(language))
      .map((block) => ({ page, ...block })),
  );
  expect(samples).not.toEqual([]);
  const { program, files } = compile(
    Object.fromEntries(samples.map(({ code }, index) => [`sample-${index}`, code])),
  );
  const errors = files.flatMap((file, index) =>
    ts.getPreEmitDiagnostics(program, file).map(({ start = 0, messageText }) => {
      const line = samples[index].line + 1 + file.getLineAndCharacterOfPosition(start).line;
      return `${samples[index].page}:${line} ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
    }),
  );
  expect(errors).toEqual([]);
});

test('every relative link leads to a file, and to a heading if it names one', () => {
  const broken = pages.flatMap((page) =>
    readPage(page)
      .links.filter((link) => !URL.canParse(link))
      .filter((link) => {
        const [path, anchor] = decodeURI(link).split('#');
        const target = path ? join(dirname(page), path) : page;
        if (!existsSync(join(root, target))) return true;
        return anchor && target.endsWith('.md') && !readPage(target).anchors.includes(anchor);
      })
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('every name that a package exports has a doc comment in its published types', () => {
  const entries = published.flatMap(({ entries }) => entries);
  const { program, files } = compile(
    Object.fromEntries(
      entries.map((entry, index) => [`entry-${index}`, `export * from '${entry}'`]),
    ),
  );
  const checker = program.getTypeChecker();
  const bare = files.flatMap((file, index) => {
    const names = checker.getExportsOfModule(checker.getSymbolAtLocation(file));
    expect(names, entries[index]).not.toHaveLength(0);
    return names
      .filter((name) => {
        const declared = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
        return declared.getDocumentationComment(checker).length === 0;
      })
      .map(({ name }) => `${entries[index]}: ${name}`);
  });
  expect(bare).toEqual([]);
});
