// Starts the service worker, and says when it has brought a new release.

import { button, html } from '../../draw/web/dom.js';

async function register() {
  const workers = navigator.serviceWorker;
  workers.addEventListener('controllerchange', async () => {
    // The new worker answers this. If this page came from the network, it may be the same one.
    const page = await (await fetch('./')).text();
    if (page.includes(String(/release-\w+/.exec(import.meta.url)))) return;
    const reload = button('Reload', () => location.reload());
    const news = html('p', { role: 'alert' }, 'A new release of Leaper is ready. ', reload);
    document.querySelector('header')?.append(news);
  });
  await (await workers.register('offline.js')).update();
}

/** Where there can be no service worker the site still works, but does not open again offline. */
export function keepOffline() {
  void Promise.allSettled([register()]);
}
