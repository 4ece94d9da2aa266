import * as z from 'zod';
import { CLIENT, PLAN, ROUTE, TOP } from './schema';

/** The JSON Schema for editors, which the build writes to rules.schema.json. */
export function jsonSchema(): object {
  const rules = z
    .strictObject({
      ...TOP,
      plans: z.record(z.string(), z.strictObject(PLAN)).optional(),
      clients: z
        .record(z.string(), z.union([z.string(), z.strictObject(CLIENT)]))
        .optional()
        .describe("Each client's plan, by its key or by sha256: and the key's digest in hex."),
      routes: z.array(z.strictObject(ROUTE)).optional(),
    })
    .meta({ title: '@rl/http rules' });
  const plain = JSON.stringify(z.toJSONSchema(rules, { target: 'draft-7' }));
  // The shorthands that are tidied away before validation have to be shown to an editor.
  return JSON.parse(plain, (_name, node) => {
    const { orOne, orIp, anyText, description, ...schema } = node ?? {};
    if (orOne) return { description, anyOf: [schema.items, schema] };
    if (orIp) return { description, anyOf: [{ const: 'ip' }, schema] };
    // The list of methods is the running Node's.
    return anyText ? { type: 'string', examples: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] } : node;
  });
}
