"""The plays of the MFCA Coaches Points Challenge. Section numbers are those of its house rules."""
