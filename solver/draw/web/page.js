// Starts the exported page.

import { byId } from './dom.js';
import { Player } from './player.js';

byId('player').replaceChildren(new Player(JSON.parse(byId('puzzle').textContent ?? '')).root);
