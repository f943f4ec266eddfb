"""Checking a page in a browser as someone with a small phone or a screen reader meets it."""

from axe_playwright_python.sync_playwright import Axe

SMALL_PHONE = {"width": 320, "height": 640}

_OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
_UNFOLD = "document.querySelectorAll('details').forEach(one => one.open = true)"
# To preload is to fetch the stylesheets again, which a page from a disk may not do.
_QUICKLY = {"resultTypes": ["violations"], "preload": False}
_EVERY_RULE = _QUICKLY | {"rules": {"target-size": {"enabled": True}}}
_COLOURS = _QUICKLY | {"runOnly": ["color-contrast", "link-in-text-block"]}


def serious_faults(page):
    """What is wrong with the page in a tab at 320 px, in light and dark, with everything unfolded.

    That is sideways scrolling, and whatever axe rates as serious or critical.
    """
    page.set_viewport_size(SMALL_PHONE)
    page.evaluate(_UNFOLD)
    faults = [f"it scrolls sideways by {px} px" for px in [page.evaluate(_OVERFLOW)] if px]
    page.evaluate(Axe().axe_script)
    loaded = Axe(axe_script="0")  # or each run would load it again
    for scheme, options in (("dark", _COLOURS), ("light", _EVERY_RULE)):
        page.emulate_media(color_scheme=scheme)
        faults += (
            f"{fault['id']} in {scheme}: {fault['nodes'][0]['html']}"
            for fault in loaded.run(page, options=options).response["violations"]
            if fault["impact"] in ("serious", "critical")
        )
    return faults
