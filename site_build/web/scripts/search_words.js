// Reading words, in the same way for the book and for a query.
import { language } from "./search_language.js";
import { UNSPACED, bare, pairsOf, plain } from "./search_letters.js";

const SPACED = `(?:(?!${UNSPACED.source}|ʼ)[\\p{L}\\p{N}][\\p{M}\u00ad]*)+`;
/** A word, or a run of letters that may be many words. */
export const WORD = new RegExp(`(?:(?=[\\p{L}\\p{N}])${UNSPACED.source}\\p{M}*)+|${SPACED}${language.apostropheJoins ? `(?:['’‘ʼ\`´]${SPACED})*` : ""}`, "gu");

/** @param {string} text */
export const wordsIn = (text) => (text.match(WORD) ?? []).map(plain).filter(Boolean);

/** A run of katakana is one word, and most often a borrowed one. Of any other run, each pair of letters is taken for a word. @param {string} run */
const wordsOfRun = (run) => run.split(/([ァ-ヺ][ァ-ヺー]+)/).flatMap((part, at) => (at % 2 ? part : pairsOf(part)));

/** The words of a query, or of an author's other words, with each turn of phrase made plain. @param {string} text */
export function wordsAsked(text) {
  const plainly = language.turnsOfPhrase.reduce((said, [turn, word]) => said.replace(turn, word), wordsIn(text).join(" "));
  return wordsIn(plainly).flatMap((word) => (UNSPACED.test(word) ? wordsOfRun(word) : word));
}

// A word with an accent is small only if it is listed so: "dés" is not "des".
const SMALL_WORDS = new Set(wordsIn(language.smallWords).flatMap((word) => [word, bare(word)]));

/** @param {string} word */
export const isSmall = (word) => SMALL_WORDS.has(word);

/** @type {Map<string, string>} */
const stems = new Map();

/** @param {string} word A plain one. */
export function stem(word) {
  let found = stems.get(word);
  if (found === undefined) {
    found = UNSPACED.test(word) ? word : bare(language.stem(word));
    stems.set(word, found);
  }
  return found;
}

/** What the index must have, to have this word. @param {string} word */
export const stemsOf = (word) => (UNSPACED.test(word) ? pairsOf(word) : [stem(word)]);

const VAGUE = new Set(wordsIn(language.vagueWords).map(stem));

/** Hiragana is mostly grammar. @param {string} stem */
export const isVague = (stem) => VAGUE.has(stem) || /^[ぁ-ゖ]+$/.test(stem);

/** The stems of the words that matter. @param {string} text */
export const stemsIn = (text) => wordsAsked(text).filter((word) => !isSmall(word)).flatMap(stemsOf);
