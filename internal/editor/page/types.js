// What the server sends, and what the page keeps. The Go types of the same names say more.

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {string} [help]
 * @property {'text' | 'number' | 'choice' | 'switch' | 'list' | 'record'} type
 * @property {boolean} [required]
 * @property {boolean} [long]
 * @property {number} min
 * @property {number} max
 * @property {string[]} [choices]
 * @property {Field} [item]
 * @property {Field[]} [fields]
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} noun
 * @property {string} credit
 * @property {string} emblem
 * @property {[number, number]} box
 * @property {Field[]} fields
 * @property {Field[]} [blankOptions]
 * @property {{file: string, name: string, concept: string}[]} samples
 */

/** @typedef {{paper: string, event: string, largePrint: boolean, strict: boolean, houseRules: boolean}} Choices */

/**
 * @typedef {object} Setup
 * @property {Game[]} games
 * @property {string[]} common
 * @property {string[]} papers
 * @property {Choices} choices
 * @property {{entries: number, copies: number, event: number, bytes: number}} limits
 */

/**
 * @typedef {object} Problem
 * @property {'error' | 'warning'} severity
 * @property {string} code
 * @property {string} message
 * @property {string} hint
 * @property {string} path
 * @property {string} [place]
 * @property {string} [character]
 * @property {string} [quote]
 */

/** @typedef {Record<string, any>} Draft Text, lists and records, by a game's keys; and its `system`. */

/** @typedef {{pages: string[], pageCount: number, continued: boolean, problems: Problem[], totals: Record<string, string>}} Previewed */

/**
 * @typedef {object} Opened
 * @property {{name: string, player: string, table: string, seat: string, ready: boolean}[]} characters
 * @property {number} count
 * @property {number} errors
 * @property {number} warnings
 * @property {Problem[]} problems
 * @property {string[]} [notes]
 * @property {{index: number, draft: Draft, leftovers: Problem[]}} [picked]
 */

/** @typedef {{id: string, name: string, encoding: string, version: string, trouble: string}} FileStatus */

/** @typedef {{files: File[], encoding: string}} Upload */

/**
 * @typedef {object} Source The file that a draft came from.
 * @property {string} name
 * @property {number} count of the characters in it
 * @property {number} index of this one
 * @property {string} character this one's name there
 * @property {Problem[]} leftovers
 * @property {string[]} notes
 * @property {boolean} [unreadable] the draft is from before the file broke
 * @property {string} [id] if it is the followed file
 * @property {string} [version] the last of it that was loaded or declined
 */

/**
 * @typedef {object} Work A character in the making.
 * @property {string} id
 * @property {Draft} draft
 * @property {number} changed when the form last changed it, or 0 if it never has
 * @property {Source} [source]
 */

export {};
