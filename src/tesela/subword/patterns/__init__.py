"""The regular expressions of published tokenizers, run by Python's own `re`."""
