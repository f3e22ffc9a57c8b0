import charset_normalizer


def decoded(file: bytes) -> str | None:
    """Left to guess freely, the library garbles short Windows files, and some UTF-8 that has many accents."""
    readings = charset_normalizer.from_bytes(file, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=0.9)
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    return None if best is None else str(best)
