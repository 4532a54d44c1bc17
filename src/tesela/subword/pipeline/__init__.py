"""A tokenizer and its stages, under the names that Hugging Face gives them."""
