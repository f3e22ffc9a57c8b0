"""Accounts, their passwords and their API tokens. Nothing here needs e-mail."""
