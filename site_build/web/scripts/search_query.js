// All that a query's words may stand for: themselves, the book's own terms, longer words, and words without a slip.
import { language } from "./search_language.js";
import { UNSPACED, bare } from "./search_letters.js";
import { isSmall, stemsOf, wordsAsked } from "./search_words.js";

/**
 * @typedef {object} Reading One way to take some of the query's words.
 * @property {number} from
 * @property {number} to
 * @property {string[]} stems
 * @property {number} trust From 0 to 1.
 * @property {string} [game] The only game in which it holds.
 */

const MOST_WORDS = 24;
const MOST_GUESSES = 5;
const MOST_COMPOUNDS = 40;
const TRUST = { term: 0.85, unfinished: 0.8, longer: 0.3, slip: 0.8, lastPart: 0.5 };

/** Whether so many slips make one word of the other. A slip is a letter added, lost, changed, or swapped with the next.
 * @param {string} one @param {string} other @param {number} slips @returns {boolean}
 */
function isWithin(one, other, slips) {
  if (Math.abs(one.length - other.length) > slips) return false;
  if (one === other || !slips) return one === other;
  let same = 0;
  while (one[same] === other[same]) same++;
  const rest = (/** @type {number} */ ours, /** @type {number} */ theirs) => isWithin(one.slice(same + ours), other.slice(same + theirs), slips - 1);
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (one[same] === other[same + 1] && one[same + 1] === other[same] && rest(2, 2));
}

export class QueryReader {
  /** @param {import("./search_indexing.js").Index} index @param {(stem: string) => boolean} isInBook */
  constructor({ words, accented, terms }, isInBook) {
    const written = new Map(accented);
    this.stemsOf = (/** @type {string} */ word) => stemsOf(written.get(word) ?? word);
    this.words = words.split(" ");
    /** @type {Map<string, {stems: string[], game: string}[]>} */
    this.terms = new Map();
    for (const [other, term, game] of terms) this.terms.set(other, [...(this.terms.get(other) ?? []), { stems: term.split(" "), game }]);
    this.isKnown = (/** @type {string} */ word) => this.stemsOf(word).every(isInBook) || this.terms.has(this.stemsOf(word).join(" "));
  }

  /** @param {string} query @returns {Reading[]} */
  read(query) {
    const typed = wordsAsked(query);
    const telling = typed.filter((word) => !isSmall(word)).slice(0, MOST_WORDS);
    // A small word by itself may be the start of a larger.
    const words = telling.length ? telling : typed.slice(-1);
    const lastIsOpen = words.at(-1) === typed.at(-1) && /[\p{L}\p{N}]$/u.test(query);
    const readings = words.flatMap((word, at) => this.#ofWord(word, lastIsOpen && at === words.length - 1).map((each) => ({ ...each, from: at, to: at + 1 })));
    for (let at = 1; at < words.length; at++) {
      const joined = words[at - 1] + words[at];
      if (!UNSPACED.test(joined) && this.isKnown(joined)) readings.push({ from: at - 1, to: at + 1, stems: this.stemsOf(joined), trust: 1 });
    }
    return [...readings, ...this.#terms(readings)];
  }

  /** @param {string} word @param {boolean} isOpen Whether it may still be being typed. */
  #ofWord(word, isOpen) {
    const itself = { stems: this.stemsOf(word), trust: 1 };
    const isKnown = this.isKnown(word);
    if (UNSPACED.test(word)) {
      // Hiragana beside a kanji is its ending or a particle, which the book may have otherwise.
      const kanji = /[ぁ-ゖ]/.test(word) && word.match(/\p{sc=Han}/u);
      return [itself, ...(kanji ? [{ stems: [kanji[0]], trust: TRUST.longer }] : isKnown ? [] : this.#inTwo(word))];
    }
    const typed = bare(word);
    // A letter or two begin the commonest words, which cost the most to look up and say the least.
    const most = Math.min(MOST_GUESSES, word.length + 1);
    const begun = isOpen || (!isKnown && word.length > 3) ? this.words.filter((each) => each.startsWith(typed)) : [];
    const longer = begun.slice(0, 4 * most).filter(this.isKnown);
    const compounds = this.#guesses(this.#endingIn(itself.stems[0]), TRUST.lastPart, MOST_COMPOUNDS);
    if (isKnown && word.length > 1) return [itself, ...this.#guesses(longer, TRUST.longer, most), ...compounds];
    if (longer.length) return [...this.#guesses(longer, TRUST.unfinished, most), ...compounds];
    const mended = [...compounds, ...this.#guesses(this.#withoutSlips(typed), TRUST.slip, most), ...this.#inTwo(word)];
    const opposite = language.negation + word;
    if (this.isKnown(opposite)) mended.push({ stems: this.stemsOf(opposite), trust: TRUST.slip });
    return mended.length ? mended : [itself];
  }

  /** @param {string[]} words @param {number} trust @param {number} most */
  #guesses(words, trust, most) {
    return [...new Set(words.slice(0, 4 * most).flatMap(this.stemsOf))].slice(0, most).map((each) => ({ stems: [each], trust }));
  }

  /** The book's words whose last part has this stem: a Langschwert is a Schwert. @param {string} stem */
  #endingIn(stem) {
    const { shortestHead } = language;
    if (!shortestHead || stem.length < 3) return [];
    return this.words.filter((each) => {
      const at = each.lastIndexOf(stem);
      return at >= shortestHead && this.stemsOf(each.slice(at))[0] === stem;
    });
  }

  /** @param {string} word */
  #withoutSlips(word) {
    if (word.length < 4 || /\d/.test(word)) return [];
    const near = this.words.filter((each) => isWithin(word, each, 1));
    return near.length || word.length < 7 ? near : this.words.filter((each) => each[0] === word[0] && isWithin(word, each, 2));
  }

  /** Two words that have been run together. @param {string} word */
  #inTwo(word) {
    for (let at = 3; at <= word.length - 2; at++) {
      const halves = [word.slice(0, at), word.slice(at)];
      if (halves.every(this.isKnown)) return [{ stems: halves.flatMap(this.stemsOf), trust: TRUST.slip }];
    }
    // The last part of a compound says what kind of thing it is: a footrace is a race.
    for (let at = 3; at <= word.length - 4; at++) {
      if (this.isKnown(word.slice(at))) return [{ stems: this.stemsOf(word.slice(at)), trust: TRUST.lastPart }];
    }
    return [];
  }

  /** The book's terms for any run of these readings. @param {Reading[]} readings @returns {Reading[]} */
  #terms(readings) {
    const likeliest = readings.filter((reading, at) => readings.findIndex(({ from }) => from === reading.from) === at);
    return readings.flatMap((first) => {
      const found = [];
      let { stems, to, trust } = first;
      for (;;) {
        for (const term of this.terms.get(stems.join(" ")) ?? []) found.push({ ...term, from: first.from, to, trust: trust * TRUST.term });
        const next = likeliest.find(({ from }) => from === to);
        if (!next) return found;
        [stems, to, trust] = [[...stems, ...next.stems], next.to, Math.min(trust, next.trust)];
      }
    });
  }
}
