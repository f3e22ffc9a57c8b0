class Problem(Exception):
    """Something that an organiser can put right, worded for the organiser."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
