// How well each place matches one stem, by the formula BM25+.

/** What a match is worth in each part of a place. */
export const FIELDS = { title: 2, other: 1.6, bold: 0.8, page: 0.7, text: 1 };
const WORTHS = Object.values(FIELDS);
/** The formula's k, b and δ. */
const [SATURATION, FOR_LENGTH, FLOOR] = [1.2, 0.4, 0.5];

export class Scores {
  /** @type {Map<string, Map<number, number>>} */
  #known = new Map();

  /**
   * Places that the reader cannot find count for nothing, so that no edit to them moves a result.
   * @param {import("./search_indexing.js").Index} index @param {string} apart The group of pages apart that is being read, if any.
   */
  constructor({ pages, places, lengths, postings }, apart) {
    this.apart = apart;
    this.isSeen = places.map(([page]) => ["", apart].includes(pages[page].apart));
    const seen = lengths.filter((_, id) => this.isSeen[id]);
    this.count = seen.length;
    this.averages = WORTHS.map((_, field) => seen.reduce((sum, each) => sum + each[field], 0) / seen.length);
    this.lengths = lengths;
    this.postings = postings;
  }

  /** The score of each place that has this stem. @param {string} stem */
  of(stem) {
    let scores = this.#known.get(stem);
    if (scores) return scores;
    scores = new Map();
    if (!Object.hasOwn(this.postings, stem)) return scores;
    for (const [field, posting] of this.postings[stem].split(";").entries()) {
      /** @type {Map<number, number>} */
      const uses = new Map();
      for (const id of posting.match(/\d+/g)?.map(Number) ?? []) {
        if (this.isSeen[id]) uses.set(id, (uses.get(id) ?? 0) + 1);
      }
      const rarity = Math.log(1 + (this.count - uses.size + 0.5) / (uses.size + 0.5));
      for (const [id, times] of uses) {
        const damping = SATURATION * (1 - FOR_LENGTH + (FOR_LENGTH * this.lengths[id][field]) / this.averages[field]);
        scores.set(id, (scores.get(id) ?? 0) + WORTHS[field] * rarity * (FLOOR + (times * (SATURATION + 1)) / (times + damping)));
      }
    }
    this.#known.set(stem, scores);
    return scores;
  }
}
