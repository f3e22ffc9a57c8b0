"""Links that open a director's own messages or mail, with a pass written in. Pure."""

import re
from urllib.parse import quote

EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
PHONE = re.compile(r"\+?\(?[0-9][0-9 ().-]{5,}[0-9]")


def text_link(contact: str, message: str) -> str:
    """Empty unless the contact has a phone number."""
    found = PHONE.search(EMAIL.sub("", contact))
    if found is None:
        return ""
    number = re.sub(r"[^0-9+]", "", found[0])
    return f"sms:{number}?&body={quote(message, safe='')}"  # "?&" suits both iOS and Android


def mail_link(contact: str, subject: str, message: str) -> str:
    """Empty unless the contact has an e-mail address."""
    found = EMAIL.search(contact)
    if found is None:
        return ""
    return (
        f"mailto:{quote(found[0], safe='@')}?subject={quote(subject, safe='')}&body={quote(message, safe='')}"
    )
