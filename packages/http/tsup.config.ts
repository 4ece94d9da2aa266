import { writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';
import { jsonSchema } from './src/rules/json-schema';

const adapters = ['node', 'express', 'fastify', 'koa', 'hono', 'fetch', 'nest'];

export default defineConfig({
  ...library,
  entry: {
    index: 'src/index.ts',
    rules: 'src/rules/index.ts',
    prometheus: 'src/prometheus.ts',
    ...Object.fromEntries(adapters.map((name) => [name, `src/adapters/${name}.ts`])),
  },
  removeNodeProtocol: false,
  onSuccess: () => writeFile('dist/rules.schema.json', JSON.stringify(jsonSchema(), null, 2)),
});
