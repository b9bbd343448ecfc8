// A static file server for build/site: under a sub-path, and with the headers of GitHub Pages.

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** @import { ServerResponse } from 'node:http' */
/** @import { AddressInfo } from 'node:net' */

const SUB_PATH = '/some/where/';
const TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.wasm', 'application/wasm'],
]);

/** @param {string} folder */
export async function hostFolder(folder) {
  /** A test may change these. `fault` returns true if it has dealt with the request. */
  const settings = {
    folder,
    /** @type {(path: string, response: ServerResponse) => unknown} */
    fault: () => false,
  };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://127.0.0.1').pathname;
    if (await settings.fault(path, response)) return;
    const file = join(settings.folder, path.slice(SUB_PATH.length) || 'index.html');
    const body = path.startsWith(SUB_PATH) && (await readFile(file).catch(() => false));
    if (typeof body === 'boolean') return void response.writeHead(404).end();
    const headers = {
      'Content-Type': TYPES.get(extname(file)) ?? 'application/octet-stream',
      'Cache-Control': 'max-age=600',
      ETag: `"${createHash('sha1').update(body).digest('hex')}"`,
      Vary: 'Accept-Encoding',
    };
    if (request.headers['if-none-match'] === headers.ETag) response.writeHead(304, headers).end();
    else response.writeHead(200, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    settings,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
