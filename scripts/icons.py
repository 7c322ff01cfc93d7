"""Draw the home-screen icons from icon.svg: python -m scripts.icons"""

import io
from pathlib import Path

from PIL import Image

from tests.support.browser import running_browser

WEB = Path(__file__).parents[1] / "src/orbcade/web"
SIZES = (192, 512)


def main():
    # A phone cuts its own shape out of the icon, so the ground must reach past every corner.
    drawing = (
        (WEB / "icon.svg")
        .read_text()
        .replace('viewBox="0 0 64 64"', 'viewBox="-6 -5 76 76" display="block"')
        .replace('width="64" height="64" rx="14"', 'x="-6" y="-5" width="76" height="76"')
        .replace("url(#night)", "#141a4a")
    )
    with running_browser() as browser:
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0">{drawing}</body>')
            picture = Image.open(io.BytesIO(page.screenshot()))
            picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4).save(
                WEB / f"icon-{size}.png", optimize=True
            )


if __name__ == "__main__":
    main()
