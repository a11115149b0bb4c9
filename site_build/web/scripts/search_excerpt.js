// The sentence that shows why a result was found.
import { UNSPACED, lettersOf, plain } from "./search_letters.js";
import { WORD, isSmall, stem } from "./search_words.js";

/** @typedef {string[]} Marked Text in pieces, of which every second is a word that matched. */

const LONGEST = 170;
const LEAD_IN = 50;
/** A shorter sentence says too little alone. */
const SHORTEST = 45;
const LONGEST_WORD = 15;
const BETWEEN_SENTENCES = /\n|(?<=[.?!؟।][”“»]?)(?<!^\d+\.) (?=[\p{Lu}\p{Lo}“„«¿¡])|(?<=[。！？])(?![」』）”\n])/mu;

/** Each word, or each letter and pair of letters, with where it begins and ends. @param {string} text @returns {Generator<[string, number, number]>} */
function* stemsAlong(text) {
  for (let { 0: word, index } of text.matchAll(WORD)) {
    if (isSmall(plain(word))) continue;
    const parts = UNSPACED.test(word) ? lettersOf(word) : [word];
    for (const [at, part] of parts.entries()) {
      for (const each of [part, part + (parts[at + 1] ?? "")]) yield [stem(plain(each)), index, index + each.length];
      index += part.length;
    }
  }
}

/** @param {string} text @param {Map<string, number>} trusts How far each stem is taken to be in the query. @returns {Marked} */
export function marked(text, trusts) {
  const cuts = [0];
  for (const [each, from, to] of stemsAlong(text)) {
    if ((trusts.get(each) ?? 0) < 0.5) continue;
    if (cuts.length > 1 && from <= cuts[cuts.length - 1]) cuts[cuts.length - 1] = to;
    else cuts.push(from, to);
  }
  return cuts.map((cut, at) => text.slice(cut, cuts[at + 1]));
}

/** The next gap between words, or between letters if none is near. @param {string} text @param {number} from */
const gapAfter = (text, from) => from + Math.max(0, text.slice(from, from + LONGEST_WORD).indexOf(" "), text.slice(from).search(/[^\p{M}\udc00-\udfff]/u));

/** The sentence with most of the query in it, or else the first. @param {string} text @param {Map<string, number>} trusts */
export function excerpt(text, trusts) {
  const sentences = text.split(BETWEEN_SENTENCES);
  const worths = sentences.map((sentence) => [...new Set(Array.from(stemsAlong(sentence), ([each]) => each))].reduce((sum, each) => sum + (trusts.get(each) ?? 0), 0));
  const best = worths.indexOf(Math.max(...worths));
  let shown = sentences[best];
  // One of these letters says about as much as three of ours.
  const width = /[\p{sc=Han}ぁ-ヺ]/u.test(shown) ? 3 : 1;
  const [shortest, longest, leadIn] = [SHORTEST, LONGEST, LEAD_IN].map((length) => Math.round(length / width));
  if (shown.length < shortest && sentences[best + 1]) shown += (/[.?!:”“»؟।。！？]$/.test(shown) ? " " : " · ") + sentences[best + 1];

  const [before, firstMatch] = marked(shown, trusts);
  if (shown.length > longest && firstMatch && before.length > longest - leadIn) shown = `…${shown.slice(gapAfter(before, before.length - leadIn)).trimStart()}`;
  if (shown.length > longest + LONGEST_WORD) shown = `${shown.slice(0, gapAfter(shown, longest))}…`;
  return marked(shown, trusts);
}
