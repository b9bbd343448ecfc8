// What view.cpp tells a page. A cell is known by its place in reading order, and 100 units of
// length make a cell.

/**
 * @typedef {object} CellView
 * @property {number} x Of its centre.
 * @property {number} y
 * @property {'open' | 'thief' | 'arrow'} kind
 * @property {number} [clue]
 * @property {string} [about] Its arrow, walls, links and direction, in words.
 * @property {number[]} moves The cells that are one move away.
 * @property {Record<number, number[]>} detours For each of those that a straight line does not
 *   reach, the lines to draw: x, y, x, y for each.
 * @property {Record<number, {clear: number[], hurdle?: number}[]>} [ways] For each of those that
 *   depend on the trail, the ways to get there: the cells that must not be visited yet, and the
 *   one that must.
 * @property {string} [allowed] The only numbers that it may hold: "odd", "even" or "2,7-9,12-40/4".
 * @property {string} [label] Its letter or syllable.
 * @property {string} [caseless] The label as it is compared.
 */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {string} author
 * @property {string} caption The rules in a few words.
 * @property {string} rule The aim and the move, in a line.
 * @property {{heading: string, text: string}[]} rules The aim, the move, then any others.
 * @property {number} rows
 * @property {number} cols
 * @property {number} last The highest number of a solution.
 * @property {boolean} closed
 * @property {boolean} waypoints
 * @property {boolean} ribbon Whether moves are single steps, so that the path can be drawn wide.
 * @property {number[]} bounds x, y, width and height.
 * @property {number[]} corners Of a cell, from its centre: x, y for each.
 * @property {string} backdrop SVG of everything but the numbers, to fill `bounds`.
 * @property {number[]} numberOffset From a cell's centre.
 * @property {number} numberSize
 * @property {CellView[]} cells
 * @property {number[]} links Two cells for each.
 * @property {Pair[]} walls
 * @property {boolean} signposts Whether directions take the place of the piece.
 * @property {{number: number, cells: number[]}[]} rays The line that a number lies on.
 * @property {string[]} spells In a word tour, the `caseless` label of each number. Never shown.
 * @property {string} labelGap What parts the labels when they are read.
 */

/** @typedef {[number, number]} Pair */

/**
 * @typedef {object} Pencil What is known without knowing a cell's number.
 * @property {Pair[]} joins Cells that hold consecutive numbers.
 * @property {Pair[]} leads Joins whose direction is known, the earlier cell first.
 * @property {Pair[]} cuts Cells that do not hold consecutive numbers.
 * @property {Pair[]} rulesOut A cell, and a number that does not go there.
 */

/**
 * @typedef {object} Supposition What a what-if tries.
 * @property {Pair[]} numbers A cell and a number, in the order written.
 * @property {Pair[]} joins
 * @property {Pair[]} cuts
 * @property {number[]} contradiction The cells where it fails.
 */

/**
 * @typedef {object} Deduction
 * @property {string} technique
 * @property {string} text
 * @property {number[]} cells Those that it rests on.
 * @property {number} [cell] Where it places a number, if it does.
 * @property {number} [number]
 * @property {number[]} needs The earlier steps that it rests on, counted from 1.
 * @property {number[]} [excluded] The cells that it considers and rejects.
 * @property {Supposition} [supposed]
 */

/** @typedef {Deduction & Partial<Pencil>} Step Of a walkthrough. It has no empty list of marks. */

/** @typedef {{cell: string, number: number}} Placement */

/**
 * @typedef {object} PrintedStep A step as the engine prints it, with its cells named.
 * @property {string} technique
 * @property {string} text
 * @property {string[]} cells
 * @property {string} [cell]
 * @property {number} [number]
 * @property {number[]} needs
 * @property {string[][]} [joins]
 * @property {string[][]} [leads]
 * @property {string[][]} [cuts]
 * @property {Placement[]} [rules_out]
 * @property {string[]} [excluded]
 * @property {{numbers: Placement[], joins: string[][], cuts: string[][], contradiction: string[]}}
 *   [supposed]
 */

/**
 * @typedef {object} Play
 * @property {View} view
 * @property {string[]} solution Its cells in order; empty if there are several solutions.
 * @property {PrintedStep[]} steps
 * @property {string} grade
 */

/** @typedef {{cells: number[], joins: Pair[], cuts: Pair[]}} Mistakes */

/**
 * @typedef {object} Hint
 * @property {Mistakes} [wrong] Unset unless the puzzle has one solution to judge by.
 * @property {Step[]} steps
 * @property {number[]} order Which of them to show, counted from 1.
 * @property {string} remark What to say if there are none.
 * @property {Node[]} [offers] Buttons to go with that.
 */

/** @typedef {(game: import('./game.js').Game) => Promise<Hint>} Coach */

/** @typedef {Map<number, number>} Numbers From a cell to the number written in it. */

export {};
