"""Filling in a page's forms as a browser would, without one."""

from html.parser import HTMLParser
from urllib.parse import urljoin


class Page(HTMLParser):
    def __init__(self, reply):
        super().__init__()
        self.address = reply.wsgi_request.get_full_path()
        self.forms, self.buttons = [], []
        self.form = self.control = self.select = None
        self.feed(reply.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "form":
            self.form = {**attrs, "fields": []}
            self.forms.append(self.form)
        elif tag == "button":
            self.control = {"form": self.form, **attrs, "label": ""}
            self.buttons.append(self.control)
        elif self.form and name and tag in ("input", "select", "textarea"):
            is_choice = attrs.get("type") in ("checkbox", "radio")
            if attrs.get("type") != "file" and ("checked" in attrs or not is_choice):
                self.form["fields"].append([name, attrs.get("value", "on" if is_choice else None)])
            if tag == "select":
                self.select = self.form["fields"][-1]
        elif tag == "option" and self.select and (self.select[1] is None or "selected" in attrs):
            self.select[1] = attrs.get("value", "")

    def handle_data(self, data):
        if self.control:
            self.control["label"] += data

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None
        elif tag == "button":
            self.control = None
        elif tag == "select":
            self.select = None

    def press(self, label, **typed):
        """The address and the data that the first button whose words start so would send."""
        buttons = [button for button in self.buttons if button["label"].strip().startswith(label)]
        assert buttons, [button["label"] for button in self.buttons]
        button, form = buttons[0], buttons[0]["form"]
        if isinstance(form, str):
            (form,) = (one for one in self.forms if one.get("id") == form)
        data = {}
        for name, value in form["fields"]:
            data.setdefault(name, []).append(value or "")
        if "name" in button:
            data[button["name"]] = button.get("value", "")
        action = button.get("formaction") or form.get("action") or self.address
        return urljoin(self.address, action), data | typed


def fill(client, address, label, **typed):
    return Page(client.get(address, follow=True)).press(label, **typed)


def submit(client, address, label, **typed):
    """Gives the page that it leads to."""
    return client.post(*fill(client, address, label, **typed), follow=True)
