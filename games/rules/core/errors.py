class Refused(Exception):
    """A well-formed event that the rules do not allow now."""

    def __init__(self, why: str, rule: str = "") -> None:
        cited = f"rule {rule}" if rule[:1].isupper() else f"rules: {rule}"  # Table Top's have no numbers
        super().__init__(f"{why} ({cited})." if rule else f"{why}.")


class Malformed(Exception):
    """Input that is no event or log at all, whatever the state."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field
