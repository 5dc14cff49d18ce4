// The public table of Punchline, as `table.py` describes it.

/**
 * @typedef {import("/static/tv/show.js").Show} Show
 * @typedef {{answer: string, names: string[], votes: number}} Result A stock answer has no names.
 * @typedef {object} Fields
 * @property {number} heats
 * @property {number} heats_open
 * @property {number} heats_to_come
 * @property {string} prompt Null while no heat is on show.
 * @property {string[]} ballot
 * @property {number[]} ballot_numbers
 * @property {Result[]} results
 * @property {{worth: number, numbers: number[], cheers: number[]}} reveal Null before any result.
 * @property {import("/static/tv/crowd/counts.js").Crowd} crowd
 * @property {{best: (Result & {prompt: string})[], scores: object[]}} recap
 * @typedef {import("/static/tv/writing.js").WritingTable & Fields} Table
 */

export {};
