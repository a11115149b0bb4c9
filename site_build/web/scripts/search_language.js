// What the search knows of English. In a book of another language, search/language.py replaces this file.
import { stemmer } from "stemmer";
import { bare } from "./search_letters.js";

/**
 * @typedef {object} Language
 * @property {(word: string) => string} stem Of a plain word.
 * @property {string} smallWords They make a question, and say nothing of its subject.
 * @property {string} vagueWords They fill out a question, and seldom are its subject.
 * @property {[RegExp, string][]} turnsOfPhrase Each with the word that a rulebook has for it. They match plain words, one space apart.
 * @property {(word: string) => string} respelt Another way to type a plain word.
 * @property {boolean} [apostropheJoins] As in "don't", and not in "l'épée".
 * @property {string} negation It begins a word's opposite.
 * @property {number} [shortestHead] The fewest letters that are joined to the front of a word, if any ever are.
 * @property {(query: string, title: string) => number} [forForm] What a place's score is multiplied by, for having the query's own forms.
 */

const SMALL_WORDS = `a about actually am an and any anything are as at be been being but by can could did do does doing exactly explain for from get gets
  getting got had happen happens has have he her here him his how i if im in into is it its ive just me mean means might much must my
  of on or our please really shall she should so some somebody someone something tell than that the their them then there these they this
  those to us was we were what when where which while who whose why will with work works would you your`;

/** @type {[RegExp, string][]} */
const TURNS_OF_PHRASE = [
  [/\bhow (?:big|large|small|tall)\b/, "size"],
  [/\bhow far\b/, "distance"],
  [/\bhow (?:fast|quickly|quick)\b/, "speed"],
  [/\bhow old\b/, "age"],
  [/\bhow heavy\b/, "weight"],
  [/\bhow likely\b/, "chance"],
  [/\bhow (?:hard|difficult|easy) (?=is|are)/, "difficulty "],
  [/\bhow (?:high|good) can\b/, "highest"],
  [/\b(?:damage|harm) ((?:do|does|did|can|will|would) .+) (?:do|cause|inflict)$/, "deal damage $1"],
  [/\b(?:do|does|doing|cause|inflict) (?:any |more |much )?damage\b/, "deal damage"],
  [/\b(?:gives?|lends?|need) (.*?)\ba hand\b/, "help $1"],
  [/\b(?:have )?(?:another|a second) (?:go|try|attempt)\b/, "try again"],
  [/\b(?:get|getting|become) (?:better|good) at\b/, "improve"],
  [/\bwhat do (?:i|we|you) get for\b/, "reward"],
  [/\bget rid of\b/, "remove"],
  [/\bdo(?:es)?(?:nt| not) have\b|\bhavent got\b/, "no"],
];

/** Forms that the stemmer does not bring together. */
const IRREGULAR = new Map(
  `tie ties tied tying, die dies died dying, lie lies lied lying, fly flies flying flew flown, draw drew drawn, win won, lose lost,
  fight fought, throw threw thrown, teach taught, learn learnt, spend spent, buy bought, choose chose chosen, go goes went, take took taken,
  give gave given, make made, run ran, flee fled, hide hid hidden, break broke broken, fall fell fallen, steal stole stolen, grow grew grown,
  fail failure failures, succeed success successes successful, child children, thief thieves, gray grey`
    .split(",")
    .flatMap((line) => line.trim().split(" ").map((form, _, [plain]) => /** @type {const} */ ([form, plain]))),
);

/** Both spellings become the American. That `surprise` does too is harmless, since only stems are compared. @type {[RegExp, string][]} */
const SPELLINGS = [
  [/oeuvr(?:e$|e(?=s)|(?=ed|ing|ab))/, "euver"],
  [/(.[aeiou]el|ial)l(ed|ing|ers?|ists?)$/, "$1$2"],
  [/(...)our/, "$1or"],
  [/(...[iy])s(e[sdr]?|ing|ations?)$/, "$1z$2"],
  [/(..[tb])re(s?)$/, "$1er$2"],
  [/(..)ence(s?)$/, "$1ense$2"],
  [/(...)ogue(s?)$/, "$1og$2"],
];

/** @param {string} word */
const american = (word) => SPELLINGS.reduce((spelt, [british, other]) => spelt.replace(british, other), bare(word));

/** @type {Language} */
export const language = {
  stem: (word) => stemmer(american(IRREGULAR.get(word) ?? word)),
  smallWords: SMALL_WORDS,
  vagueWords: "all also another bad each else ever every good know guy like lot many more need now one only other people player rule same still stuff thing too until up use very want way without",
  turnsOfPhrase: TURNS_OF_PHRASE,
  respelt: american,
  apostropheJoins: true,
  negation: "un",
};
