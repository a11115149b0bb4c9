// What the search knows of a language other than English.
import { bare, plain } from "./search_letters.js";

/** As they are typed on a keyboard that lacks them. @type {Record<string, string>} */
const SPELT_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

/**
 * @param {{smallWords: string, turnsOfPhrase: string[][], shortestHead: number, die: string}} facts From search/language.py.
 * @param {(word: string) => string} [stemmer]
 * @returns {import("./search_language.js").Language}
 */
export function languageOf({ smallWords, turnsOfPhrase, shortestHead, die }, stemmer = (word) => word) {
  const words = (/** @type {string} */ text) => text.match(/[\p{L}\p{N}\p{M}]+/gu)?.map(plain).join(" ") ?? "";
  const dice = new RegExp(`^(\\d*)${words(die)}(?=\\d)`);
  return {
    stem: (word) => (/\d/.test(word) ? word.replace(dice, "$1d") : stemmer(word) || word),
    smallWords,
    turnsOfPhrase: turnsOfPhrase.map(([turn, word]) => [new RegExp(`(?<!\\S)(?:${words(turn)}|${bare(words(turn))})(?!\\S)`), words(word)]),
    respelt: (word) => bare(word.replace(/[äöüøå]/g, (letter) => SPELT_OUT[letter])),
    shortestHead,
  };
}
