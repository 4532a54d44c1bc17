"""Full stops that stand inside a word, as people type them: col.legi and EE. UU."""

import re
from functools import cache

from tesela.text.addresses import ADDRESS
from tesela.text.arguments import as_text

# Plurals that are one word, whether or not a space is typed between their halves.
PLURALS = """
    aa.ee aa.pp aa.vv bb.aa cc.aa cc.oo dd.hh ee.uu ff.aa ff.cc jj.oo rr.ee rr.hh
    rr.ii rr.mm rr.pp rr.ss ss.aa ss.mm vv.aa"""
GAP = re.compile(r"\.(?<=\b(\w\w)\.)[ \xa0\u2009\u202f](?=((\w)\3)\b)")

STOP_BETWEEN_ELS = re.compile(r"\.(?<=[lL]\.)[lL]")
VOWEL = "[aeiouàáèéíïòóúü]"
HALVES = rf"(?i)\b(\w*{VOWEL}l)\.(?=(l{VOWEL}\w*|(?:lma?|ltre)\b))"  # Also Il·lma.
# After a stop, these are more likely a word of their own than the end of one...
OPENERS = """
    la las le les li lo los luego lejos lástima lamentablemente lógicamente"""
# ...except where they follow one of these, the first halves of common Catalan words.
STEMS = """
    al ampul anul apel apol aquarel aquil axil bagatel bel beril brussel camamil
    camil cancel capil caravel cel clorofil col compil constel coral corol cristal
    damisel desinstal destil estel excel fal fibril flagel franel gal goril idil il
    instal intel interpel intranquil isabel legionel marcel maxil medul metal metàl
    mil mol mortadel novel nul ombrel oscil otel pal papil paral parcel passarel pel
    pol priscil pul pupil putxinel ral rebel reinstal repel salmonel satèl sibil sil
    síl tarantel telenovel tessel til titil tranquil vacil varicel vil violoncel
    xarel xitxarel"""


def close_plurals(text: str) -> str:
    """Take the space out of a plural abbreviation.

    >>> close_plurals("Ganó el PP. EE. UU. calla.")
    'Ganó el PP. EE.UU. calla.'
    """

    def closed(gap: re.Match[str]) -> str:
        return "." if f"{gap[1]}.{gap[2]}".lower() in _listed(PLURALS) else gap[0]

    return GAP.sub(closed, as_text(text))


def raise_stops(text: str) -> str:
    """Write `l·l` for `l.l`, but not in an address, nor where a space is missing.

    >>> raise_stops("COL.LEGI, novel.la, el sol.la luna, gil.lopez@correo.es")
    'COL·LEGI, novel·la, el sol.la luna, gil.lopez@correo.es'
    """
    text, parts, done = as_text(text), [], 0
    # Few texts have any, so only the stretch between spaces round each one is read.
    while stop := STOP_BETWEEN_ELS.search(text, done):
        start = max(done, text.rfind(" ", done, stop.start()))
        end = text.find(" ", stop.end())
        end = len(text) if end < 0 else end
        pieces = re.split(rf"(?x)\b({ADDRESS})", text[start:end])
        pieces[::2] = [re.sub(HALVES, _joined, piece) for piece in pieces[::2]]
        parts += [text[done:start], *pieces]
        done = end
    return "".join([*parts, text[done:]])


def _joined(halves: re.Match[str]) -> str:
    first, second = halves.groups()
    starts_sentence = first[-1].islower() and second[0].isupper()
    doubts = starts_sentence + (second.lower() in _listed(OPENERS))
    # A known stem outweighs one doubt, as in Col.Legi or novel.la, but not both.
    is_one_word = doubts <= (first.lower() in _listed(STEMS))
    return first + ("·" if is_one_word else ".")


@cache
def _listed(names: str) -> set[str]:
    return set(names.split())
