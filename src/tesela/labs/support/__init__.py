"""What particular widgets compute or draw, apart from their controls."""
