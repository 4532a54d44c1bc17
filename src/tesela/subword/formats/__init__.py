"""The files that tokenizers are kept in: reading and writing them."""
