"""`cpc serve --demo`: a fictional tournament, played through the real services."""
