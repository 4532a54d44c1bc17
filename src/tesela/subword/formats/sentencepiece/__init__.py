"""SentencePiece models, BPE and Unigram, with that library's own ids and text."""

from tesela.subword.formats.sentencepiece.tokenizer import read_sentencepiece

__all__ = ["read_sentencepiece"]
