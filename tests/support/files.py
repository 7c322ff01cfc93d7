"""Files and text that leave the page, or are given to it."""

from tests.support.browser import expect_toast


def _press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def saved_by(page, button):
    with page.expect_download() as download:
        _press(page, button)
    return download.value.path().read_bytes()


def give_file(page, button, content):
    with page.expect_file_chooser() as chooser:
        _press(page, button)
    chooser.value.set_files({"name": "mine.json", "mimeType": "text/plain", "buffer": content})


def shared_text(page, button="Share"):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("dialog").get_by_role("button", name=button).click()
    expect_toast(page, "Copied.")
    return page.evaluate("navigator.clipboard.readText()")
