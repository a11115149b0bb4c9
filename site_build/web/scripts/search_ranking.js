// Choosing and ordering the results. It touches no page, so it also runs under Node.
import { excerpt, marked } from "./search_excerpt.js";
import { language } from "./search_language.js";
import { QueryReader } from "./search_query.js";
import { Scores } from "./search_scores.js";
import { isVague } from "./search_words.js";

/**
 * @typedef {import("./search_query.js").Reading} Reading
 * @typedef {import("./search_excerpt.js").Marked} Marked
 * @typedef {{address: string, game: string, page: string, title: Marked, sentence: Marked}} Result
 */

const MOST_RESULTS = 15;
/** So many of the best are looked at again, for a name that the query holds in full. */
const SHORTLIST = 100;
const FOR_A_NAME = 1.7;
/** Beside a title. */
const FOR_OTHER_WORDS = 0.92;
const FOR_A_VAGUE_WORD = 0.4;
/** What is left to a result outside the game that is being read. */
const [SHARED_PAGE, OTHER_GAME] = [0.75, 0.35];
/** What another game loses besides, when a place in the one being read has the whole query. */
const IF_ANSWERED_HERE = 0.7;
/** A result with less than this share of the best score is noise. */
const FAINTEST = 0.02;

export class Finder {
  /** @param {import("./search_indexing.js").Index} index */
  constructor(index) {
    this.index = index;
    this.scores = new Scores(index, "");
    // A word that only hidden pages have may be a slip for one that the reader can find.
    this.reader = new QueryReader(index, (stem) => this.scores.of(stem).size > 0);
  }

  /**
   * @param {string} query
   * @param {string} here The address of the page that is being read.
   * @param {string} lastRead The title of the game to put first, if that page belongs to none.
   * @returns {Result[]}
   */
  find(query, here, lastRead = "") {
    const { pages, places } = this.index;
    const game = pages[here]?.game || (Object.values(pages).some(({ game }) => game === lastRead) ? lastRead : "");
    const apart = pages[here]?.apart ?? "";
    if (apart !== this.scores.apart) this.scores = new Scores(this.index, apart);
    const readings = this.reader.read(query);
    const matches = this.#matches(readings);
    const shares = this.#shares(matches, readings);

    const coverage = (/** @type {number[]} */ trusts) => shares.reduce((sum, share, at) => sum + share * Math.sqrt(trusts[at] ?? 0), 0);
    let answeredHere = 0;
    for (const [id, { trusts }] of matches) {
      if (this.#about(id).game === game) answeredHere = Math.max(answeredHere, coverage(trusts));
    }
    const otherGame = game ? OTHER_GAME * (1 - IF_ANSWERED_HERE * answeredHere ** 2) : 1;
    const sharedPage = pages[here]?.game ? SHARED_PAGE : 1;

    /** @type {{id: number, score: number}[]} */
    let found = [];
    for (const [id, { scores, trusts }] of matches) {
      const score = scores.reduce((sum, each, at) => sum + each * Math.sqrt(shares[at]), 0) ** 0.75 * coverage(trusts) ** 1.5 * this.#weight(id, game, otherGame, sharedPage);
      if (score) found.push({ id, score });
    }
    const bestFirst = () => found.sort((one, other) => other.score - one.score || one.id - other.id);
    found = bestFirst().slice(0, SHORTLIST);
    for (const each of found) each.score *= (1 + FOR_A_NAME * this.#named(each.id, readings, shares) ** 2) * (language.forForm?.(query, places[each.id][2]) ?? 1);

    return bestFirst()
      .filter(({ score }) => score >= FAINTEST * found[0].score)
      .slice(0, MOST_RESULTS)
      .map(({ id }) => {
        const [page, anchor, title, text] = places[id];
        const stems = this.#holdingIn(id, readings).flatMap(({ stems, trust }) => stems.map((stem) => /** @type {const} */ ([stem, trust])));
        const trusts = new Map(stems.sort((one, other) => one[1] - other[1]));
        return {
          address: anchor ? `${page}#${anchor}` : page,
          game: pages[page].game,
          page: pages[page].title,
          title: marked(title, trusts),
          sentence: excerpt(text, trusts),
        };
      });
  }

  /** @param {number} id */
  #about(id) {
    return this.index.pages[this.index.places[id][0]];
  }

  /** @param {number} id @param {Reading[]} readings */
  #holdingIn(id, readings) {
    return readings.filter(({ game }) => !game || game === this.#about(id).game);
  }

  /** For each place that matches at all, its best score and trust for each of the query's words. @param {Reading[]} readings */
  #matches(readings) {
    /** @type {Map<number, {scores: number[], trusts: number[]}>} */
    const matches = new Map();
    for (const { from, to, stems, trust, game } of readings) {
      for (const id of this.scores.of(stems[0]).keys()) {
        if (game && game !== this.#about(id).game) continue;
        const score = trust * Math.min(...stems.map((stem) => this.scores.of(stem).get(id) ?? 0));
        if (!score) continue;
        const match = matches.get(id) ?? { scores: [], trusts: [] };
        matches.set(id, match);
        for (let at = from; at < to; at++) {
          match.scores[at] = Math.max(match.scores[at] ?? 0, score);
          match.trusts[at] = Math.max(match.trusts[at] ?? 0, trust);
        }
      }
    }
    return matches;
  }

  /** Each word's share of the query. A rare word has more, and one that the book lacks has none.
   * @param {Map<number, {scores: number[]}>} matches @param {Reading[]} readings
   */
  #shares(matches, readings) {
    const counts = Array(Math.max(0, ...readings.map(({ to }) => to))).fill(0);
    const worth = (/** @type {number} */ at) => (isVague(readings.find(({ from }) => from === at)?.stems[0] ?? "") ? FOR_A_VAGUE_WORD : 1);
    for (const { scores } of matches.values()) scores.forEach((_, at) => counts[at]++);
    const rarities = counts.map((count, at) => (count ? Math.log(1 + this.scores.count / count) * worth(at) : 0));
    const total = rarities.reduce((sum, each) => sum + each, 0);
    return rarities.map((rarity) => rarity / total);
  }

  /** @param {number} id @param {string} first The game that comes first. @param {number} otherGame @param {number} sharedPage */
  #weight(id, first, otherGame, sharedPage) {
    const { game, apart } = this.#about(id);
    return this.index.places[id][4] * (apart ? 1 / OTHER_GAME : !game ? sharedPage : game === first ? 1 : otherGame);
  }

  /** The largest share of the query that is one whole name of this place. @param {number} id @param {Reading[]} readings @param {number[]} shares */
  #named(id, readings, shares) {
    const holding = this.#holdingIn(id, readings);
    const asked = new Set(holding.flatMap(({ stems }) => stems));
    let best = 0;
    for (const [order, name] of this.index.places[id][5].split("\n").entries()) {
      const wanted = name.split(" ");
      if (!wanted.every((stem) => asked.has(stem))) continue;
      const used = holding.filter(({ stems }) => stems.every((stem) => wanted.includes(stem)));
      const trustAt = (/** @type {number} */ at) => Math.max(0, ...used.map(({ from, to, trust }) => (from <= at && at < to ? trust : 0)));
      best = Math.max(best, (order ? FOR_OTHER_WORDS : 1) * shares.reduce((sum, share, at) => sum + share * trustAt(at), 0));
    }
    return best;
  }
}
