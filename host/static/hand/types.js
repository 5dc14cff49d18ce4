// The shapes that the phone's scripts share. `flows/views/hand.py` makes the `View`.

/** @import {Offer, Panel, SeatRequest} from "../host_panel.js" */

/**
 * @typedef {any} Table The public table, whose fields each game adds to.
 * @typedef {any} Drawn What `h` describes, a string, a list of those, or nothing.
 * @typedef {{number?: number | null, word?: string, order?: number[], text?: string}} Answer
 * @typedef {{number: number, label: string, name: string, description: string}} Option
 * @typedef {{word: string, label: string, with_option: boolean}} Extra
 * @typedef {{id: number, name: string}} Named
 */

/**
 * @typedef {object} Ask
 * @property {string} key
 * @property {boolean} owed
 * @property {boolean} is_final
 * @property {boolean} is_offer Whether it offers a newcomer a seat, and so is not the game's.
 * @property {boolean} has_a_blank Whether words of one's own are an answer.
 * @property {number} longest_blank
 * @property {string[]} orderable What an order of one's own would order, from position 1.
 * @property {{longest: number} | null} writing Where the answer is a text, and there are no options.
 * @property {string} hold
 * @property {{text: string, strong: boolean}[]} headline
 * @property {Option[]} options
 * @property {Answer | null} chosen
 * @property {Extra[]} extras
 */

/**
 * @typedef {object} Me
 * @property {string} name
 * @property {boolean} away
 * @property {string | null} bot_notice Says that a bot plays this seat while it is away.
 * @property {Ask | null} ask
 * @property {any} own The game's `for_a_phone`.
 * @property {string} situation
 * @property {string} pin
 * @property {boolean} may_be_a_texter
 */

/**
 * Someone in the crowd.
 * @typedef {object} Member
 * @property {string} name
 * @property {number} points
 * @property {number | null} vote In this round, even once its poll has closed.
 * @property {number | null} place In line for a seat.
 * @property {Ask | null} poll
 * @property {string} situation
 * @property {string} role
 * @property {string | null} kept_seats Why a chair that looks empty is not free.
 * @property {boolean} has_polls
 */

/**
 * @typedef {object} Door
 * @property {string | null} barred
 * @property {boolean} may_watch Whether this guest could join the crowd.
 * @property {boolean} must_watch
 * @property {string} role What the crowd does in this game.
 * @property {string | null} kept_seats
 * @property {boolean} removed
 * @property {string | null} left_as
 */

/**
 * @typedef {object} View
 * @property {number} version
 * @property {number} now
 * @property {Table} table
 * @property {boolean} watched
 * @property {number | null} closes_at
 * @property {string} quiet
 * @property {Named[]} claimable
 * @property {{title: string, words: string, is_pending: boolean} | null} claimed
 * @property {Door | null} door
 * @property {Member | null} crowd
 * @property {Me | null} me
 * @property {Offer[]} offers
 * @property {{label: string, why: string}[]} withheld Buttons that cannot be pressed for now.
 * @property {SeatRequest[]} seat_requests
 * @property {Panel | null} hosting
 * @property {{id: number, body: string}[]} notices
 */

/**
 * What a screen draws from, and how it acts.
 * @typedef {object} Phone
 * @property {string} code
 * @property {View} view
 * @property {Table} table
 * @property {Me} me Null in the crowd.
 * @property {Member} crowd Null in a seat.
 * @property {number} now The server's clock, in seconds.
 * @property {Ask | null} ask In the crowd, its poll.
 * @property {Answer | null} chosen The answer that stands, or that is on its way.
 * @property {Record<string, any>} memo Kept until the Ask or the round changes.
 * @property {(answer: Answer) => void} play
 * @property {(command: string, fields?: object) => void} send
 * @property {(command: string) => boolean} isSending
 * @property {(sheet: string | null, about?: any) => void} open
 * @property {() => void} redraw
 * @property {(time: number) => boolean} hasCome By the server's clock. If not, it redraws then.
 * @property {(second: number, lasts: number) => boolean} tvHasShown Whether any TV has reached
 *   that second of this stage's show, which is written to last so many. If not, it redraws then.
 */

/**
 * @typedef {object} Screen
 * @property {Drawn} body
 * @property {string} [key] While this stays the same, the screen is not scrolled back to its top.
 * @property {Drawn} [action] What the thumb presses.
 * @property {Drawn} [status]
 * @property {boolean} [veiled] The TV has yet to give the result, so no score may be shown.
 */

/**
 * @typedef {object} Result
 * @property {string | number} key Differs from that of the result before it.
 * @property {Drawn} body
 * @property {string} next The label of the button that moves on.
 * @property {boolean} [isUrgent] Speed counts in what is asked now, so the result goes under that.
 */

/**
 * What a game's `phone.js` exports. Each is optional.
 * @typedef {object} GameView
 * @property {(phone: Phone) => Screen} draw
 * @property {(phone: Phone) => Screen} watch The same for someone in the crowd.
 * @property {(phone: Phone) => Result | null} lastResult Once `draw` has moved on from it.
 * @property {(phone: Phone) => Drawn} scores More for the page of scores.
 * @property {(phone: Phone) => Drawn} recap
 */

export {};
