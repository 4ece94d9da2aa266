import { relative } from 'node:path';
import { loopback } from './listen';
import type { Settings } from './settings';

/** Prints what to try. `how` completes "The marketplace is running". */
export function welcome({ port, rulesFile }: Settings, how: string): void {
  const url = loopback(port);
  console.log(`
The marketplace is running ${how}.

  Open ${url} for the shop, the traffic lab and the algorithms side by side.

  See the quota headers:
    curl -i -H 'X-API-Key: demo-standard' ${url}/api/products/1

  Make 130 calls, of which 100 fit in a minute:
    for i in $(seq 130); do
      curl -s -o /dev/null -w '%{http_code}\\n' -H 'X-API-Key: demo-standard' ${url}/api/products
    done | uniq -c

  Sync the whole catalogue as a partner, with no 429:
    ${process.env.PORT ? `PORT=${port} ` : ''}npx -y pnpm@10 demo:partner

  The keys are demo-standard, demo-mobile and demo-partner.
  Change their limits in ${relative('.', rulesFile)} while it runs. Ctrl-C stops it.
`);
}
