"""People at phones, in a real browser."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.web.accessibility import serious_faults


class Phone:
    """Someone at a phone. Each kind of page that they reach is checked, once."""

    def __init__(self, page, checked):
        self.page, self.checked = page, checked

    def tap(self, words):
        controls = self.page.locator("main, .own-bar").locator("a, button, summary")
        controls.get_by_text(words).locator("visible=true").first.click()
        self.page.wait_for_load_state()
        return self

    def press(self, button):
        with self.page.expect_navigation():
            self.page.get_by_role("button", name=button, exact=True).first.click()
        return self

    def fill(self, **values):
        for name, value in values.items():
            control = self.page.locator(f"[name={name}]").locator("visible=true").first
            if control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(label=value)
            else:
                control.fill(str(value))
        return self

    def tick(self, label, exact=False):
        self.page.get_by_label(label, exact=exact).locator("visible=true").first.check()
        return self

    def sees(self, words, kind=None):
        expect(self.page.locator("main")).to_contain_text(words)
        if kind and kind not in self.checked:
            if folder := os.environ.get("LEAGUE_SCREENSHOTS"):
                self.page.screenshot(path=Path(folder, f"{kind}.png"), full_page=True)
            size = self.page.viewport_size
            folded = self.page.locator("details:not([open])").element_handles()
            self.checked[kind] = serious_faults(self.page)
            self.page.evaluate("folded => folded.forEach(one => one.open = false)", folded)
            self.page.set_viewport_size(size)
        return self

    def joins(self, link, name):
        self.page.goto(link)
        return self.sees(f"This link is for {name}", "join").press(f"Sign in as {name}")
