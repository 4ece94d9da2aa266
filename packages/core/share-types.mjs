// Makes the ESM declarations re-export the CommonJS ones. TypeScript tells apart two declarations
// of a class with private members, and would refuse a required store in an imported limiter.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';

for (const file of readdirSync('dist').filter((name) => name.endsWith('.d.ts'))) {
  const entry = file.replace('.d.ts', '.cjs');
  if (existsSync(`dist/${entry}`)) writeFileSync(`dist/${file}`, `export * from './${entry}';\n`);
  else rmSync(`dist/${file}`);
}
