import re
import unicodedata
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacremoses import MosesTokenizer

import tesela
from tesela.corpora import ancora, catalan
from tesela.text.abbreviations import ABBREVIATIONS, SHARED
from tesela.text.normalize import normalize
from tesela.text.scores import precision_recall_f1, score_cuts
from tesela.text.words import count_words

# A bar marks a cut where the text has no space.
BOTH = [
    "",
    "—|¿|Vienes|?",
    "3.500,75 € $|10 10|€ 4,5% 7 % −3 12:30 2-1 8/1972 7'5 1|, 2|.",
    "Sr. Gómez|, Dra. Gil y J. M. Aznar",
    "Carlos I|. El plan B|.",
    "RR.HH. y EE.UU.|, S.A. U.E.F.A. OTAN|.",
    "p. ej. s. XX a. C. 3 p. m.",
    "p.|ej. p.|ex.|, (|P.|ex. v.|gr. s.|XX P. ex. así",
    "#l'Hospitalet|, #Ripolld'Or #l'1O '|#sol|' y",
    "art. 3 y el art|. Fin",
    "pan|, etc.|, sal|, etc. y etc|. Fin etc|... etc|.",
    "km.24 y fin|.|2",
    "1.º 2ª 3.er n.º M.ª 1r 2n",
    "(|https://example.org/a_(b)?c=1&d=2|)|, www.example.org/a/|. example.org|.",
    "ana.gil+x@example.org|, @ana #año fin|.|Es",
    "km/h I+D AT&T c/ Mayor a|+|b",
    "no|... ¿|no|?|! sí|…|. bien|--|mal",
    "«|a|» “|b|” ‘|c|’ '|d|' \"|e|\" -|f|- (|g|)",
    "sí|👨‍👩‍👧|🇦🇩|🇪🇸|👍🏽|❤️ 1️⃣",
    "col·lecció Col·legi mañana हिन्दी",
    "l'|home porta'm anar-se'n dámelo vint-i-u se|'n",
    "d'|@anna d'|#8M l'|1 d'|“|Or|” l'|‘|Avui|’ d'|(|això|) d'|$|5 l'|@_ana",
    "#8M|, #1O #25_N @3cat #col·legi #niñ@s #Tod@sJuntos #|1 #|!",
    "bit.ly/3x|, t.co/Ab|. youtu.be/x?t=1 BIT.LY/3X (|goo.gl/maps/a|) bit.ly|.",
    "example.com?a=1 example.com:8080/a#b example.org|? bien|.|El/la 3.500/mes",
    "https://example.org/wiki/Col·legi_(l·l) www.col·legi.cat/cel·la col·legi.cat|·",
    "marcel·la@col·legi.cat|. gil.lopez@example.org www.hotel.lo.es example.org/al.lo",
    "niñ@s|, tod@s|.|Es l@s amig@|! TOD@S|.|Y ana@s.es ana@s-a.example.org @s",
    "anti-EE.UU. EE.UU.|-|China EE.UU.|/|China ee.uu. siglo XX|.|Y",
    "el sol|.|La luna|, el sol|.|la luna|, EL SOL|.|LA LUNA|, novel|.|La mal|.|Lynch",
    "<|img src|=|x|>",
]
CASES = [(lang, case) for lang in ("es", "ca") for case in BOTH] + [
    ("es", "d'Alembert O'Donnell Ud. pág. 3 no|. Sí"),
    ("ca", "L'|Anna d'|«|Or|» l'|11 d'|IC-V '|l'|home|' me|'ls posar-s'hi"),
    ("ca", "Il·lma. Sra. pàg. 3 a les 8 h. del matí|, la lletra '|s|'"),
]
PIECES = [*"alsA1.,'’-·@/:( \n\u0301\u200d\u00a0👍🇦", "www.", "Sr", "se", ".es"]
PIECES += ["EE", "UU", "000", "#", "•", "\ufeff", "L"]


@pytest.mark.parametrize(("lang", "case"), CASES)
def test_cuts_fall_where_the_rules_say(lang, case):
    text, expected = case.replace("|", ""), case.replace("|", " ").split()
    curly = re.sub(r"(?<=\w)'(?=\w)", "’", text)
    for spelling in text, curly, unicodedata.normalize("NFD", text):
        assert tesela.split(spelling, lang) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *((f"col{dot}legi", "col·legi") for dot in ".•∙⋅‧・\u0387"),
        ("COL.LEGI COL•LEGI Col.legi Col.Legi", "COL·LEGI COL·LEGI Col·legi Col·Legi"),
        ("Il.lma Il.ltre", "Il·lma Il·ltre"),
        ("novel.la NOVEL.LA Brussel.les", "novel·la NOVEL·LA Brussel·les"),
        ("d’il.lusió\nsíl.laba instal.lar-se", "d' il·lusió síl·laba instal·lar-se"),
        ("EE.UU. EE. UU. EE.\u00a0UU. ee. uu.", "EE.UU. EE.UU. EE.UU. ee.uu."),
        ("RR. HH. CC.OO. S.A. O.N.U a.m.", "RR.HH. CC.OO. S.A. O.N.U a.m."),
        ("l’O.N.U. anti-EE.UU.", "l' O.N.U. anti-EE.UU."),
        ("niñ@s tod@s L@S amig@ señor@es", "niñ@s tod@s L@S amig@ señor@es"),
        ("\ufeffHola \ufeffmón\u200b \u202así\u202c", "Hola món sí"),
        ("l`home porta´m", "l' home porta'm"),
        *((f"1{s}234{s}567,8", f"1{s}234{s}567,8") for s in "\u00a0\u202f\u2009"),
        ("10 000 2024\u00a0100 3\u00a01000 5\u00a0km", "10 000 2024 100 3 1000 5 km"),
    ],
)
@pytest.mark.parametrize("lang", ["es", "ca"])
def test_words_and_split_agree_on_what_people_type(typed, expected, lang):
    assert tesela.split(typed, lang) == expected.split(" ")
    assert tesela.words(typed, lang) == expected.lower().split(" ")
    assert count_words(typed, lang) == Counter(expected.lower().split(" "))


@pytest.mark.parametrize("text", ["d'@anna", "l'#8M", "d''Or'", "l' home", "porta 'm"])
def test_either_apostrophe_gives_the_same_cuts(text):
    assert tesela.split(text.replace("'", "’", 1), "ca") == tesela.split(text, "ca")


def test_the_geminates_of_a_book_are_restored_from_full_stops():
    geminates = {word for word in tesela.words(catalan()) if "l·l" in word}
    restored = {w for w in geminates if tesela.words(w.replace("·", ".")) == [w]}
    assert len(restored) > 0.97 * len(geminates) > 100


@given(
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(),
    st.sampled_from(["es", "ca"]),
)
def test_nothing_but_spaces_is_lost(text, lang):
    tokens = tesela.split(text, lang)
    assert all(tokens)
    assert "".join("".join(tokens).split()) == "".join(normalize(text).split())
    assert all(token == token.strip() and " " not in token for token in tokens)


@pytest.mark.parametrize(
    ("unit", "tokens"),
    [
        ("a", 1),
        ("a-a", 1),
        ("1.1", 1),
        (" ", 0),
        ("a+", 200_000),
        ("(", 100_000),
        ("a.", 1),
        ("ul.lum", 1),
        ("\u00a0000", 1),
    ],
)
def test_a_very_long_run_is_cut_like_a_short_one(unit, tokens):
    assert len(tesela.split(unit * 100_000, "ca")) == tokens


@pytest.mark.parametrize("lang", ["es", "ca"])
def test_the_rules_agree_with_ancora(lang):
    texts, gold = zip(*ancora(lang), strict=True)
    assert score_cuts([tesela.split(text, lang) for text in texts], gold).f1 >= 0.998


@pytest.mark.parametrize(
    ("lang", "expected"), [("es", [83.0, 98.6, 99.7]), ("ca", [78.5, 91.7, 93.3])]
)
def test_the_baselines_have_their_known_scores(lang, expected):
    texts, gold = zip(*ancora(lang), strict=True)
    moses = MosesTokenizer(lang)
    cutters = [
        str.split,
        re.compile(r"\w+|\S").findall,
        lambda text: moses.tokenize(text, escape=False),
    ]
    scores = [precision_recall_f1(map(cut, texts), gold)[2] for cut in cutters]
    assert [round(100 * score, 1) for score in scores] == expected


@pytest.mark.parametrize("lang", ["es", "ca"])
def test_every_listed_abbreviation_keeps_its_stop_before_a_number(lang):
    for known in SHARED, ABBREVIATIONS[lang]:
        listed = f"{known.always} {known.inside_sentence} {known.before_number}"
        for short in listed.split():
            assert tesela.split(f"{short}. 3", lang) == [f"{short}.", "3"]


@pytest.mark.parametrize("dot", "·•.\u0387")
def test_a_dot_typed_after_a_dotted_el_is_not_a_second_one(dot):
    text = f"coŀ{dot}legi COĿ{dot}LEGI"
    assert tesela.split(text) == ["col·legi", "COL·LEGI"]
    assert tesela.words(text) == ["col·legi", "col·legi"]


def test_a_hashtag_keeps_a_curly_apostrophe_and_gives_its_words():
    assert tesela.split("#l’Hospitalet", "ca") == ["#l'Hospitalet"]
    assert tesela.words("#l’Hospitalet p.ex.", "ca") == ["l'", "hospitalet", "p", "ex"]
