"""A log in words and figures. Pure, like the rules that it reads."""
