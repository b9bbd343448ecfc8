// A plain static file server for build/site: under a sub-path, and with no headers but the type.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** @import { AddressInfo } from 'node:net' */

const SUB_PATH = '/some/where/';
const TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
]);

/** @param {string} folder */
export async function hostFolder(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://127.0.0.1').pathname;
    const file = join(folder, path.slice(SUB_PATH.length) || 'index.html');
    const body = path.startsWith(SUB_PATH) && (await readFile(file).catch(() => false));
    const type = TYPES.get(extname(file)) ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'Content-Type': type }).end(body || undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
