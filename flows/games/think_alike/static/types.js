// The public table of Think Alike, as `table.py` describes it.

/**
 * @typedef {import("/static/tv/show.js").Show} Show
 * @typedef {object} Reveal
 * @property {number} round
 * @property {string} prompt
 * @property {string | null} about
 * @property {number[]} numbers
 * @property {number[]} points
 * @property {number} own_points
 * @property {number[]} show
 * @typedef {{prompt: string, answer: string | null, count: number, names: string[]}} PastRound
 * @typedef {object} Fields
 * @property {string} prompt
 * @property {string | null} about
 * @property {number} answered
 * @property {number} awaiting
 * @property {{answer: string, names: string[]}[]} groups
 * @property {Reveal} reveal Null until the first show, when `groups` is empty.
 * @property {string[]} pair
 * @property {number} matches
 * @property {boolean[]} matched
 * @property {{rounds: PastRound[], scores: object[]}} recap
 * @typedef {import("/static/tv/writing.js").WritingTable & Fields} Table
 * @typedef {{answer: string, names: string[], number: number, points: number}} Group
 */

export {};
