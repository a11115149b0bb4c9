// What the search knows of a language other than English.
import { bare, plain } from "./search_letters.js";

/** As they are typed on a keyboard that lacks them. @type {Record<string, string>} */
const SPELT_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };
/** What a title gains by having the query's words just as they were typed. */
const FOR_THE_SAME_FORM = 0.5;

/** @param {string} word A plain one. */
const respelt = (word) => bare(word.replace(/[äöüøå]/g, (letter) => SPELT_OUT[letter]));

/** 1 for the same word, and less for each letter that follows where they part. @param {string} one @param {string} other */
function nearness(one, other) {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  return 2 * same > one.length ? 1 / (1 + one.length + other.length - 2 * same) : 0;
}

/**
 * @param {{smallWords: string, turnsOfPhrase: string[][], shortestHead: number, die: string}} facts From search/language.py.
 * @param {(word: string) => string} [stemmer]
 * @returns {import("./search_language.js").Language}
 */
export function languageOf({ smallWords, turnsOfPhrase, shortestHead, die }, stemmer = (word) => word) {
  const words = (/** @type {string} */ text) => text.match(/[\p{L}\p{N}\p{M}]+/gu)?.map(plain).join(" ") ?? "";
  const dice = new RegExp(`^(\\d*)${words(die)}(?=\\d)`);
  const forms = (/** @type {string} */ text) => words(text).split(" ").map(respelt);
  const small = new Set(forms(smallWords));
  return {
    stem: (word) => (/\d/.test(word) ? word.replace(dice, "$1d") : stemmer(word) || word),
    smallWords,
    vagueWords: "",
    negation: "",
    turnsOfPhrase: turnsOfPhrase.map(([turn, word]) => [new RegExp(`(?<!\\S)(?:${words(turn)}|${bare(words(turn))})(?!\\S)`), words(word)]),
    respelt,
    shortestHead,
    // A stemmer makes one word of Zauber and Zauberer, so the title that is nearest to what was typed goes first.
    forForm(query, title) {
      const [asked, titled] = [forms(query).filter((word) => !small.has(word)), forms(title)];
      const near = asked.reduce((sum, word) => sum + Math.max(...titled.map((each) => nearness(word, each))), 0);
      return 1 + (FOR_THE_SAME_FORM * near) / (asked.length || 1);
    },
  };
}
