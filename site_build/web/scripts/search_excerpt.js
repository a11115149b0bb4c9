// The sentence that shows why a result was found.
import { WORD, plain, stem, stemsIn } from "./search_words.js";

/** @typedef {string[]} Marked Text in pieces, of which every second is a word that matched. */

const LONGEST = 170;
const LEAD_IN = 50;
/** A shorter sentence says too little alone. */
const SHORTEST = 45;

/** @param {string} text @param {Map<string, number>} trusts How far each stem is taken to be in the query. @returns {Marked} */
export function marked(text, trusts) {
  const pieces = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if ((trusts.get(stem(plain(word))) ?? 0) < 0.5) continue;
    pieces.push(text.slice(end, index), word);
    end = index + word.length;
  }
  return [...pieces, text.slice(end)];
}

/** The sentence with most of the query in it, or else the first. @param {string} text @param {Map<string, number>} trusts */
export function excerpt(text, trusts) {
  const sentences = text.split(/\n|(?<=[.?!]”?)(?<!^\d+\.) (?=[\p{Lu}“])/mu);
  const worths = sentences.map((sentence) => [...new Set(stemsIn(sentence))].reduce((sum, each) => sum + (trusts.get(each) ?? 0), 0));
  const best = worths.indexOf(Math.max(...worths));
  let shown = sentences[best];
  if (shown.length < SHORTEST && sentences[best + 1]) shown += (/[.?!:”]$/.test(shown) ? " " : " · ") + sentences[best + 1];

  const [before, firstMatch] = marked(shown, trusts);
  if (shown.length > LONGEST && firstMatch && before.length > LONGEST - LEAD_IN) shown = `…${shown.slice(shown.indexOf(" ", before.length - LEAD_IN) + 1)}`;
  if (shown.length > LONGEST) shown = `${shown.slice(0, Math.max(LEAD_IN, shown.lastIndexOf(" ", LONGEST)))}…`;
  return marked(shown, trusts);
}
