"""Opening a screenshot. The page has the browser do this."""

import io
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError

from orbcade.cli.arguments import UsageError
from orbcade.cli.positions import read_file
from orbcade.games.sort.screenshot.picture import Picture, working_size

MAX_BYTES = 20_000_000
MAX_MEGAPIXELS = 25


def open_picture(path: str) -> Picture:
    return decode_picture(read_file(path, MAX_BYTES))


def decode_picture(data: bytes) -> Picture:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _shrunk(Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")))
    except UnidentifiedImageError:
        raise UsageError("not_a_picture", "The file is not a PNG, JPEG or WebP picture.") from None
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, SyntaxError, ValueError):
        raise UsageError("damaged_picture", "The picture is damaged or cut short.") from None
    return Picture(image.width, image.height, image.tobytes())


def _too_large() -> UsageError:
    return UsageError(
        "picture_too_large", "A picture has at most {most} megapixels.", most=MAX_MEGAPIXELS
    )


def _shrunk(image: Image.Image) -> Image.Image:
    if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
        raise _too_large()
    size = working_size(*image.size)
    image.draft("RGB", (2 * size[0], 2 * size[1]))
    small = image.convert("RGB").resize(size, Image.Resampling.BILINEAR, reducing_gap=2)
    return ImageOps.exif_transpose(small) or small
