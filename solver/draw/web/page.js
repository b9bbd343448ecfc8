// Starts the exported page.

import { byId } from './dom.js';
import { Player } from './player.js';
import { keyOfPuzzle } from './progress.js';
import { replay } from './replay.js';
import { warning } from './storage.js';

const embedded = JSON.parse(byId('puzzle').textContent ?? '');
const player = new Player(embedded.view, keyOfPuzzle(embedded.view), replay(embedded));
player.showGrade(embedded.grade);
byId('player').replaceChildren(player.root, warning);
