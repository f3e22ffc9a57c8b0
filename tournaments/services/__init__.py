"""Everything that writes. Pages, the API and commands all come through here."""
