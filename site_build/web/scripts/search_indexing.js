// Making the index. The build runs this under Node, and no reader is sent it.
import { language } from "./search_language.js";
import { UNSPACED, bare, lettersOf, pairsOf } from "./search_letters.js";
import { FIELDS } from "./search_scores.js";
import { isSmall, stem, stemsIn, wordsAsked, wordsIn } from "./search_words.js";

/**
 * @typedef {{title: string, game: string, apart: string}} About
 * @typedef {object} Source What search/places.py gathers.
 * @property {Record<string, About>} pages
 * @property {{page: string, anchor: string, title: string, text: string, bold: string, weight: number, other_words: string[]}[]} places
 * @property {{term: string, game: string, other_words: string[]}[]} terms
 *
 * @typedef {[page: string, anchor: string, title: string, text: string, weight: number, names: string]} Place
 *   `names` has the stems of its title and of each of its other words, a line to each.
 *
 * @typedef {object} Index Its bulk is in strings, which a browser reads far sooner than nested objects.
 * @property {Record<string, About>} pages
 * @property {Place[]} places
 * @property {[other: string, term: string, game: string][]} terms As stems.
 * @property {string} words Every word with no accents, in each spelling, the commonest first.
 * @property {[spelling: string, word: string][]} accented Those spellings that have another stem than the word as it is written.
 * @property {number[][]} lengths How many different words are in each field of each place.
 * @property {Record<string, string>} postings For each stem, the place of each use of it, with semicolons between the fields.
 */

const HYPHENATED = /\p{L}+(?:[-‐‑]\p{L}+)+/gu;

/** A hyphenated word is also written as one. @param {string} text */
function wordsToIndex(text) {
  const joined = (text.match(HYPHENATED) ?? []).map((word) => wordsIn(word).join("")).filter((word) => !UNSPACED.test(word));
  const pieces = (/** @type {string} */ run) => (lettersOf(run).length > 1 ? [...lettersOf(run), ...pairsOf(run)] : run);
  return [...wordsIn(text), ...joined].flatMap((word) => (UNSPACED.test(word) ? pieces(word) : word)).filter((word) => !isSmall(word));
}

/** A word that many phrases share is no more telling for that. @param {string[]} phrases */
function withoutRepeats(phrases) {
  const meant = (/** @type {string} */ phrase) => wordsAsked(phrase).filter((word) => !UNSPACED.test(word) && !wordsIn(phrase).includes(word));
  return [...new Set(phrases.flatMap((phrase) => [...phrase.split(" "), ...meant(phrase)]))].join(" ");
}

/** @param {string[]} all Each use of each word. */
function vocabulary(all) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const word of all) if (!UNSPACED.test(word)) uses.set(word, (uses.get(word) ?? 0) + 1);
  /** @type {Map<string, string>} */
  const spellings = new Map();
  for (const [word] of [...uses].sort((one, other) => other[1] - one[1])) {
    for (const spelling of [bare(word), language.respelt(word)]) {
      if (!spellings.has(spelling)) spellings.set(spelling, uses.has(spelling) ? spelling : word);
    }
  }
  return { words: [...spellings.keys()].join(" "), accented: [...spellings].filter(([spelling, word]) => stem(spelling) !== stem(word)) };
}

/** @param {string[][][]} read The words of each field of each place. */
function postingsOf(read) {
  /** @type {Map<string, number[][]>} */
  const postings = new Map();
  for (const [id, fields] of read.entries()) {
    for (const [field, words] of fields.entries()) {
      for (const each of words.map(stem)) {
        const posting = postings.get(each) ?? fields.map(() => []);
        postings.set(each, posting);
        posting[field].push(id);
      }
    }
  }
  return Object.fromEntries([...postings].map(([each, posting]) => [each, posting.join(";")]));
}

/** @param {Source} source @returns {Index} */
export function indexOf({ pages, places, terms }) {
  const read = places.map(({ page, title, text, bold, other_words }) => {
    /** @type {Record<string, string>} */
    const fields = { title, text, bold, other: withoutRepeats(other_words), page: `${pages[page].title} ${pages[page].game}` };
    return Object.keys(FIELDS).map((field) => wordsToIndex(fields[field]));
  });
  const phrase = (/** @type {string} */ text) => stemsIn(text).join(" ");
  return {
    pages,
    places: places.map(({ page, anchor, title, text, weight, other_words }) => {
      const names = new Set([title, ...other_words].map(phrase));
      return [page, anchor, title, text, weight, [...names].join("\n")];
    }),
    terms: terms
      .flatMap(({ term, game, other_words }) => other_words.map((other) => /** @type {[string, string, string]} */ ([phrase(other), phrase(term), game])))
      .filter(([other, term]) => other && term),
    ...vocabulary([...read.flat(2), ...terms.flatMap(({ other_words }) => other_words.flatMap(wordsToIndex))]),
    lengths: read.map((fields) => fields.map((words) => new Set(words).size)),
    postings: postingsOf(read),
  };
}
