// How a call reaches the engine: by HTTP. The static site has another file in this one's place.

/**
 * @param {string} name
 * @param {Record<string, unknown>} fields
 * @param {RequestInit} options
 */
export function send(name, fields, options) {
  const headers = { 'Content-Type': 'application/json' };
  const request = { method: 'POST', headers, body: JSON.stringify(fields), ...options };
  return fetch(`api/${name}`, request).catch(() => {
    throw new Error('the studio is not answering; is leaper studio still running?');
  });
}
