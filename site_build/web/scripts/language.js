// The scripts' messages, in the book's language. `rules_py/core/_language.py` describes the data.

/** The build sets it before any of the page's scripts run, unless the book is English. A worker has none, and sends the page facts. */
const language = /** @type {{bookLanguage?: {messages: Record<string, string[]>, plurals: string}}} */ (globalThis).bookLanguage;

/** For `Intl`. An English book is spelt, dated and punctuated as a British one. */
export const locale = () => document.documentElement.lang.replace(/^en$/, "en-GB");

/** @param {string} message @param {Record<string, unknown>} blanks */
const filled = (message, blanks) => message.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));

/** One whole sentence, with named blanks. The build finds it only as a literal in double quotes. @param {string} sentence @param {Record<string, unknown>} [blanks] */
export function say(sentence, blanks = {}) {
  return filled(language?.messages[sentence]?.[0] ?? sentence, blanks);
}

/** @param {string} forOne @param {string} forSeveral @param {{count: number} & Record<string, unknown>} blanks */
export function sayCounted(forOne, forSeveral, blanks) {
  const { count } = blanks;
  const form = language?.messages[forOne]?.[Number(language.plurals[count < 200 ? count : 100 + (count % 100)])];
  return filled(form ?? (count === 1 ? forOne : forSeveral), blanks);
}
