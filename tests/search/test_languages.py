"""The search in books of other languages, asked under Node. Each line of a book is a place of its own."""
# ruff: noqa: RUF001

import json
import os
import subprocess

import pytest

from macros.kit.cache import read_tree, write_tree
from rules_py.core import Language, speaking
from site_build import node
from site_build.project import HERE
from site_build.search import language, other_words

ASK = """
import { readFileSync } from "node:fs";
import { indexOf } from "./scripts/search_indexing.js";
import { Finder } from "./scripts/search_ranking.js";
const [source, queries] = JSON.parse(readFileSync(0, "utf8"));
const finder = new Finder(JSON.parse(JSON.stringify(indexOf(source))));
console.log(JSON.stringify(queries.map((query) => finder.find(query, ""))));
"""


@pytest.fixture
def find(tmp_path):
    """The excerpts that each query finds, with brackets round what is marked."""

    def find(spoken, lines, *queries, titled=False):
        with speaking(spoken):
            scripts = {f"scripts/{name}": text for name, text in read_tree(HERE / "web/scripts").items()}
            write_tree(tmp_path, scripts | language.script_files() | {"ask.js": ASK.encode()})
        modules = node.packages()
        bundle = [modules / ".bin/esbuild", "ask.js", "--bundle", "--platform=node", "--outfile=ask.cjs"]
        subprocess.run(bundle, cwd=tmp_path, env=os.environ | {"NODE_PATH": str(modules)}, check=True)
        blank = {"page": "", "anchor": "", "title": "", "bold": "", "weight": 1, "other_words": []}
        source = {
            "pages": {"": {"title": "", "game": "", "apart": ""}},
            "places": [blank | {"text": line, "title": line * titled} for line in lines],
            "terms": [],
        }
        given = json.dumps([source, [f"{query} " for query in queries]]).encode()
        found = json.loads(subprocess.check_output(["node", "ask.cjs"], cwd=tmp_path, input=given))
        return [[_bracketed(result["sentence"]) for result in results] for results in found]

    return find


def _bracketed(pieces):
    return "".join(f"[{piece}]" if at % 2 else piece for at, piece in enumerate(pieces))


def _plain(line):
    return line.replace("[", "").replace("]", "")


# Each line is found by each of its queries, and no other line is.
BOOKS = {
    "de": {
        "Die [Größe] zählt.": ["Grösse", "Groesse", "GRÖSSE", "GRÖẞE", "Größen", "Gro\u0308ße"],
        "Drei [Äxte].": ["Axt", "Aexte"],
        "Ein [Lang\u00adschwert].": ["Langschwerter", "Schwert", "Schwertern"],
        "Wirf [2d6] oder [2W6].": ["2W6", "2d6", "２ｗ６"],
    },
    "fr": {
        "Deux [épées].": ["l'épée", "l’epee", "ÉPÉE"],
        "Un [cœur].": ["coeur", "cœurs"],
        "Vos [capacités].": ["capacité", "capacites", "capacite"],
        "Il parle d’[armure].": ["armures"],
        "Les [chevaux].": ["cheval"],
    },
    "es": {"Más [información].": ["informaciones", "informacion"], "Al [tirar].": ["tiradas"]},
    "pt-BR": {"Dois [feitiços].": ["feitico"]},
    "ru": {"Это [мой].": ["мой"], "Три [заклина\u0301ния].": ["заклинание"], "Вот [ёж].": ["еж"]},
    "tr": {"İki [kılıç].": ["kılıçlar", "KILIÇ", "kilic"], "[İksir].": ["iksir"]},
    "ar": {"اضرب [بالسَّيْف]": ["سيف", "السيف"], "[أسد]": ["اسد"]},
    "he": {"קח את [הַחֶרֶב]": ["חרב", "החרב"]},
    "hi": {"[दिल]": ["दिल"], "[दाल]": ["दाल"]},
    "ja": {
        "敵に[ダメージ]を与える。": ["ダメージ", "ﾀﾞﾒｰｼﾞ"],
        "次のページは[毒]です。": ["毒"],
        "[ガラス]。": ["ガラス"],
        "[カラス]。": ["カラス"],
        "一晩で[HP]が戻る。": ["ＨＰ"],
    },
    "en": {
        "法师可以施放[火球术]攻击。": ["火球术"],
        "นักรบใช้[ดาบ]ยาว": ["ดาบ"],
        "[마법사]는 강하다": ["마법사"],
        "An [Æther] lamp.": ["aether"],
        "On the [Straße].": ["strasse"],
    },
}


@pytest.mark.parametrize("code", BOOKS)
def test_a_word_is_found_and_marked_however_it_is_typed(find, code):
    wanted = {query: [line] for line, queries in BOOKS[code].items() for query in queries}
    found = find(Language(code, die="W" if code == "de" else "d"), map(_plain, BOOKS[code]), *wanted)
    assert dict(zip(wanted, found, strict=True)) == wanted


def test_every_stemmer_is_in_the_package():
    offered = json.loads((node.packages() / "@orama/stemmers/package.json").read_bytes())["exports"]
    assert {f"./{name}" for name in language.STEMMERS.values()} == set(offered) - {"./english"}


def test_a_word_by_itself_comes_before_a_compound(find):
    found = find(Language("de"), ["Ein Langschwert.", "Ein Schwert."], "Schwert")
    assert found == [["Ein [Schwert].", "Ein [Langschwert]."]]


def test_of_titles_with_one_stem_the_nearest_to_what_was_typed_comes_first(find):
    wanted = {"Zauber": "Zauber", "Zauberern": "Zauberer", "Schuetzen": "Schütze", "Schutzes": "Schutz"}
    found = find(Language("de"), ["Zauberer", "Schutz", "Zauber", "Schütze"], *wanted, titled=True)
    assert [results[0] for results in found] == [f"[{each}]" for each in wanted.values()]


def test_small_words_and_turns_of_phrase_are_the_catalogues(find):
    lists = {language.SMALL_WORDS: "de des le où", language.TURNS_OF_PHRASE: "à quelle vitesse = allure, (?"}
    french = Language("fr", {f"{key.meaning}\x04" + key: [words] for key, words in lists.items()})
    lines = ["Le nom des lieux.", "Trois dés.", "Son allure."]
    found = find(french, lines, "ou le dé", "a quelle vitesse")
    assert found == [["Trois [dés]."], ["Son [allure]."]]


def test_englishs_small_words_are_words_in_another_language(find):
    found = find(Language("sv"), ["En is.", "En fisk.", "Is och fisk."], "is fisk")
    assert found[0][0] == "[Is] och [fisk]."


def test_a_japanese_question_finds_its_sentence_in_a_long_text(find):
    filler = "森を歩いて川を渡り、" * 20
    lines = [f"旅に出る。{filler}宿で体力を回復する{filler}。終わり。", "これはどうですか。"]
    ((first, *_),) = find(Language("ja"), lines, "回復はどうやるの")
    assert first.startswith("…") and "[回復]" in first and len(first) < 80


def test_other_words_may_have_the_commas_of_their_own_script():
    (line,) = other_words.read("other_words.yml", "terms:\n  体力: 生命力、耐久\n".encode())
    assert line.words == ["生命力", "耐久"]
