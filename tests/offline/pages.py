"""Reading and driving the offline edition's page."""

from playwright.sync_api import expect

from tests.support.browser import ready


def go(page, address):
    """Follow a link, which loads no document."""
    page.evaluate(
        """async (address) => {
            const { navigate, routing } = await import("shell/router.js");
            navigate(address);
            await routing.next("mounted");
        }""",
        address,
    )
    return ready(page)


def cached(page):
    page.wait_for_selector("html[data-offline-ready]", state="attached")
    return page


def version_of(page):
    return page.evaluate("import('offline/site.js').then(({ site }) => site.version)")


def expect_outcome(page, result, *, helped):
    """Waits for the result's card too, which comes a moment later and takes the next key."""
    marker = "[data-helped]" if helped else ":not([data-helped])"
    expect(page.locator(f'html[data-outcome="{result}"]{marker}')).to_be_attached()
    expect(page.locator("dialog.result")).to_be_visible()


def stoppage(page):
    """What covers the page while Python is not running."""
    return page.locator(".stopped")


def storage_banner(page):
    return page.locator(".storage-banner")
