// Letters as people type them, in any language.

/** Apostrophes, soft hyphens, the vowel points of Hebrew and Arabic, Arabic's stretching stroke, and the dot of İ. */
const UNREAD = /['’‘ʼ\u00ad\u0591-\u05c7\u0640\u064b-\u0652\u0670\u0307]/g;
/** Other marks make other letters, as in й, が and कि. */
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}е])\p{M}+|\u0301/gu;
/** @type {Record<string, string>} */
const TYPED_AS = { æ: "ae", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", ة: "ه", ى: "ي", ی: "ي", ک: "ك" };

const isAscii = (/** @type {string} */ word) => /^\w*$/.test(word);

/** In small letters of the usual width. It keeps its accents, which a stemmer needs. @param {string} word */
export function plain(word) {
  if (isAscii(word)) return word.toLowerCase();
  return word.replace(/[`´]/g, "'").normalize("NFKC").toLowerCase().replace(/['’‘ʼ]s$/, "").replace(UNREAD, "").replaceAll("ß", "ss").replaceAll("œ", "oe");
}

/** With no accent. @param {string} word A plain one. */
export const bare = (word) => (isAscii(word) ? word : word.normalize("NFD").replace(ACCENTS, "").normalize().replace(/./g, (letter) => TYPED_AS[letter] ?? letter));

/**
 * A letter of a script that has no spaces between its words, or joins particles to them. Such text is read in pairs of letters.
 * `Intl.Segmenter` would not do: Firefox lacks it before 125, and its dictionaries differ between engines.
 */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ーｰﾞﾟ]/u;

/** Each with its marks. @param {string} word @returns {string[]} */
export const lettersOf = (word) => word.match(/.[\p{M}ﾞﾟ]*/gu) ?? [];

/** Each letter with the next, or a lone letter. @param {string} word */
export function pairsOf(word) {
  const letters = lettersOf(word);
  return letters.length > 1 ? letters.slice(1).map((letter, at) => letters[at] + letter) : letters;
}
