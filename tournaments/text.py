import charset_normalizer


def decoded(file: bytes) -> str | None:
    """Left to guess among all encodings, the library garbles short Windows files."""
    best = charset_normalizer.from_bytes(
        file, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=0.9
    ).best()
    return None if best is None else str(best)
