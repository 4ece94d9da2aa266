import { chmod, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findProgram, freePort, scratchFolder, startListener } from './programs';

/** A running nginx. */
export interface NginxServer {
  port: number;
  url: string;
  stop(): Promise<void>;
}

/** Starts nginx with one worker. `http` gives the body of the `http` block for a listen address. */
export async function startNginx(
  http: (address: string) => string,
  options: { port?: number } = {},
): Promise<NginxServer> {
  const port = options.port ?? (await freePort());
  const folder = await scratchFolder();
  // Started by root, the worker runs as another user, and it keeps large bodies here.
  await chmod(folder.path, 0o755);
  const file = join(folder.path, 'nginx.conf');
  const tempPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  await writeFile(
    file,
    `daemon off; pid nginx.pid; error_log stderr crit; events { worker_connections 4096; }
     http { access_log off; ${tempPaths.join(' ')}\n${http(`127.0.0.1:${port}`)}\n}`,
  );
  const args = ['-p', folder.path, '-c', file, '-e', 'stderr'];
  const server = await startListener(findProgram('nginx'), args, { port });
  return { port, url: `http://127.0.0.1:${port}`, stop: () => server.stop().then(folder.remove) };
}
