"""People at a served league, filling in its forms as a browser with no JavaScript would."""

from contextlib import closing, contextmanager
from random import Random
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from fastapi.testclient import TestClient

from league.app import load_everything
from league.store.database import Database
from league.web.hosting import Hosting
from league.web.server import application

ADDRESS = "http://127.0.0.1:8000/"


class Page:
    def __init__(self, person, response):
        self.person, self.response, self.status = person, response, response.status_code
        self.soup = BeautifulSoup(response.text, "html.parser")

    @property
    def text(self):
        return " ".join(self.soup.main.get_text(" ").split())

    @property
    def path(self):
        return self.response.url.path

    def follow(self, words):
        link = next(a for a in self.soup.select("a") if words in a.get_text())
        return self.person.open(urljoin(str(self.response.url), link["href"]))

    def form(self, button, near=""):
        """The first form with this button whose fold, or else whose row, has the text `near`."""
        forms = [f for f in self.soup.select("form") if f.button.get_text() == button]
        if forms and not near:
            return forms[0]
        for around in (
            lambda form: form.find_previous_sibling("summary"),
            lambda form: form.find_parent("li") or form,
        ):
            for form in forms:
                if (place := around(form)) and near in place.get_text():
                    return form
        raise AssertionError(f'There is no button "{button}" on: {self.text}')

    def filled(self, button, near="", **typed):
        """What a browser would send. A choice is given by its value or the start of its label."""
        form, data = self.form(button, near), {}
        for control in form.select("[name]:not(button)"):
            name, values = control["name"], data.setdefault(control["name"], [])
            if control.name == "select":
                usual = control.select_one("[selected]") or control.option
                chosen = [o for o in control.select("option") if _is(o, o, typed.get(name))]
                assert chosen or name not in typed, f"{name} has no {typed[name]}"
                values.append((chosen or [usual])[0]["value"])
            elif control.get("type") in ("checkbox", "radio"):
                wanted = typed.get(name, [control["value"]] * control.has_attr("checked"))
                wanted = wanted if isinstance(wanted, list) else [wanted]
                if any(one is True or _is(control, control.parent, one) for one in wanted):
                    values.append(control["value"])
            else:
                usual = control.get_text() if control.name == "textarea" else control.get("value")
                values.append(str(typed.get(name, usual or "")))
        assert set(typed) <= set(data), f"the form has only {list(data)}"
        return data

    def press(self, button, near="", **typed):
        action = urljoin(str(self.response.url), self.form(button, near).get("action", ""))
        return self.person.send(action, self.filled(button, near, **typed))

    def keys(self, name="answers"):
        return [key["value"] for key in self.soup.select(f"button[name={name}]")]

    def tap(self, value=None, name="answers"):
        """Press one of a row of buttons, by default the first. A die is thrown."""
        key = self.soup.select_one(f"button[name={name}], input[name={name}]")
        data = {
            one["name"]: one["value"] for one in key.find_parent("form").select("[type=hidden]")
        }
        if key.name == "input" or key.find_parent(class_="pad"):
            value = value or self.person.dice.randint(1, int(key.get("max") or self.keys()[-1]))
        return self.person.send(self.path, data | {name: value or key["value"]})

    def do(self, button, near="", **typed):
        """Press a button that is meant to work."""
        page = self.press(button, near, **typed)
        assert page.status == 200, page.text
        return page


def _is(control, label, wanted):
    text = label.get_text().strip()
    return wanted is not None and (control["value"] == str(wanted) or text.startswith(str(wanted)))


class Person:
    def __init__(self, client):
        self.client, self.dice = client, Random(0)

    def open(self, path):
        return Page(self, self.client.get(path))

    def send(self, path, data):
        return Page(self, self.client.post(path, data=data))

    def run(self, name, /, key=None, **parameters):
        headers = {"Idempotency-Key": key} if key else {}
        return self.client.post(f"api/commands/{name}", json=parameters, headers=headers)


class Served:
    """A GM's league behind `serve --sign-in`."""

    def __init__(self, gm, app, address):
        self.gm, self.app, self.address = gm, app, address

    def visitor(self):
        return Person(TestClient(self.app, base_url=self.address))

    def join(self, name, flags=""):
        path, person = self.gm.json(f"player invite {flags}", name)["path"], self.visitor()
        person.open(path).do(f"Sign in as {name}")
        person.dice.seed(name)
        return person


@contextmanager
def serving(gm, address=ADDRESS, private=False):
    load_everything()
    with closing(Database.open(gm.location)) as database:
        yield Served(gm, application(database, Hosting(address, private=private)), address)
