"""Verbose regular expressions for web and e-mail addresses, mentions and hashtags."""

from tesela.text.letters import LETTER

DOMAINS = "com|org|net|edu|gov|gob|info|cat|eus|gal|eu|io|app|dev|biz|tv|fm|ly"
COUNTRIES = "es|ad|mx|ar|cl|pe|uy|ec|bo|py|cr|gt|br|pt|uk|fr"
KNOWN_ENDING = rf"\.(?:{DOMAINS}|{COUNTRIES})\b"

# The @ of niñ@s and amig@ stands for a vowel, unless a domain follows it.
INCLUSIVE_ENDING = (
    rf"@(?<={LETTER}@)(?i:e?s)?(?!\w|[\w.-]{{0,63}}{KNOWN_ENDING}|\.[A-Z]{{2,3}}\b)"
)

# Closing punctuation belongs to the sentence, unless it closes the address's own «(».
TAIL = r"(?: [.,;:!?'·]{0,3}+ (?: [\w/\#%&=+~@$*-]++ | \([\w%,.'·-]{0,99}\) ) )"
HOST = r"\w[\w·-]{0,62}+ (?:\.[a-zà-ÿ\d·-]{1,63}+){0,3}?"
ADDRESS = rf"""
      (?i: https?:// | ftp:// | www\. ) (?=\w) {TAIL}+
    | \w[\w·.+-]{{0,63}}+ (?!{INCLUSIVE_ENDING})
      @ [\w·-]{{1,63}}+ (?:\.[\w-][\w·-]*+)+                      # ana@correo.es
    | {HOST} (?:{KNOWN_ENDING})+ (?::\d{{2,5}}\b)?                # rae.es
      (?: (?=/|\#\w|\?\w{{1,63}}+=) {TAIL}+ | (?!\.[a-z]{{2,12}}/) )
    | (?!(?i:ee\.uu)) {HOST}                                      # youtu.be/x
      \.(?:[a-z]{{2,12}}|[A-Z]{{2,3}}) (?=/\w) {TAIL}+
"""

# It needs a letter: #8M is a hashtag, and #1 is a sign and a number.
HANDLE = rf"""
    (?<!\w) [@\#] (?=[\d_]*+{LETTER}) \w++
    (?: (?: ·(?<=[lL]·)[lL] | '\w                                 # #l'Hospitalet
          | {INCLUSIVE_ENDING} | @s(?=[A-Z]) ) \w*+ )*            # #Tod@sJuntos
"""
