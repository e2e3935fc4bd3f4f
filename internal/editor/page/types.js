// What the Go code sends, and what the page keeps. The Go types of the same names say more.

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {string} [help]
 * @property {'text' | 'number' | 'choice' | 'switch' | 'list' | 'record'} type
 * @property {boolean} [required]
 * @property {boolean} [long]
 * @property {boolean} [picture]
 * @property {{text: string, values: Record<string, string>}[]} [suggestions]
 * @property {number} min
 * @property {number} max
 * @property {string} [unit]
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
 * @property {boolean} [hasChanges]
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
 * @property {string} [quote]
 */

/** @typedef {Record<string, any>} Draft Text, lists and records, by a game's keys; and its `system`. */

/**
 * @typedef {object} Previewed
 * @property {string[]} pages SVG, or '' for one that is shown already
 * @property {string[]} hashes
 * @property {number} pageCount
 * @property {boolean} continued
 * @property {Problem[]} problems
 * @property {Record<string, string>} totals
 * @property {Record<string, string>} defaults
 * @property {Reading} [reading]
 */

/** @typedef {{spans: {text: string, bold?: boolean, own?: boolean}[], parts?: Paragraph[]}} Paragraph */

/** @typedef {{columns: string[], rows: string[][]}} Table */

/** @typedef {{title: string, hint?: string, table?: Table, items?: Paragraph[]}} Section */

/**
 * @typedef {object} Reading
 * @property {string} name
 * @property {string} [portrait]
 * @property {Section} about
 * @property {Section[]} sections
 * @property {Section[]} reference
 */

/** @typedef {{key: string, label: string, terms: string, inputs: Field[], refusal: string}} Change */

/** @typedef {{price: string, refusal: string, problems: Problem[], line: string, draft?: Draft}} Outcome */

/**
 * @typedef {object} Row
 * @property {Draft} draft
 * @property {string} place
 * @property {string} [file]
 * @property {boolean} [open]
 * @property {boolean} [unreadable]
 * @property {string} [typed]
 * @property {Problem[]} problems
 */

/** @typedef {{text: string, unread?: boolean}} Heading */

/** @typedef {{rows: Row[], problems: Problem[], notes?: string[], headings?: Heading[]}} Opened */

/** @typedef {'character' | 'open' | 'taken' | 'void'} MemberKind */

/** @typedef {{slot: string, title: string, gm: string, game: string, members: number[]}} ListedTable */

/** @typedef {{tables: ListedTable[] | null, problems: Problem[][], kinds: MemberKind[]}} Listing */

/**
 * @typedef {object} FileStatus
 * @property {string} id
 * @property {string} name
 * @property {string} encoding
 * @property {string} version
 * @property {string} trouble
 * @property {string} key
 * @property {boolean} locked
 */

// The rest is what store.js keeps. Browsers hold it from earlier releases, so a change needs a migration.

/** @typedef {{path: string, values: [key: string, value: unknown][]}} Step Values to put in a draft; null removes. */

/**
 * @typedef {object} Character
 * @property {'character'} kind
 * @property {string} id
 * @property {number} saved when, in milliseconds since 1970, or 0 if it never has been
 * @property {Draft} draft
 * @property {Step[]} past to undo, the latest last
 * @property {Step[]} future to redo, the next last
 * @property {string} [cast] the id of its cast
 * @property {boolean} [omitted] it is left out of its cast's downloads
 * @property {Origin} [origin]
 */

/**
 * @typedef {object} OriginState
 * @property {boolean} [passed] the user has gone on in spite of its problems
 * @property {boolean} [stale] the row is unreadable now, and the draft is from before
 * @property {boolean} [gone] it is no longer in the file
 * @property {boolean} [conflict] the file has changed it, and so has the form
 */

/** @typedef {Row & OriginState} Origin The row that a character came from, with the last draft read from it. */

/** @typedef {{name: string, bytes: ArrayBuffer}} KeptFile */

/**
 * @typedef {object} Cast
 * @property {'cast'} kind
 * @property {string} id
 * @property {number} saved
 * @property {string} name
 * @property {string[]} members the ids of its characters, in the files' order
 * @property {KeptFile[]} files
 * @property {KeptFile[]} [added] those of the characters that joined it later
 * @property {{encoding: string, columns?: string}} reading the options with which they are read; columns is JSON
 * @property {Heading[]} [headings] of its rosters
 * @property {{covers: boolean, largePrint: boolean, blanks?: boolean}} printing the options of its pack
 * @property {Problem[]} problems those of no one character
 * @property {string[]} notes
 * @property {boolean} [passed] the user has gone on in spite of its problems
 * @property {boolean} [misread] it needs an encoding to be chosen
 * @property {string} [version] of the followed file
 * @property {Problem[]} [refused] set while the followed file has none of its characters, with what is wrong there
 */

/** @typedef {Character | Cast | {kind: 'deleted', id: string, saved: number}} Stored */

export {};
