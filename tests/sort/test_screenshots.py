import base64
import io
import json
import zlib
from random import Random

import pytest
from PIL import Image

from orbcade.cli.arguments import UsageError
from orbcade.cli.pictures import decode_picture, open_picture
from orbcade.core.errors import NotationError
from orbcade.games.sort.notation import format_level
from orbcade.games.sort.pasting import read_pictured
from orbcade.games.sort.screenshot.reader import read_screenshot
from tests.sort.skins import as_shared, draw_shot, relettered, scenery


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, compress_level=1, **options)
    return file.getvalue()


def read(file):
    return read_screenshot(decode_picture(file))


@pytest.mark.parametrize("seed", range(6))
def test_a_made_up_app_is_read_after_cropping_rescaling_and_recompressing(seed):
    shot = draw_shot(seed)
    found = read(as_shared(shot.image, seed))
    assert (found.tubes, found.capacity, found.is_water) == shot[1:]


def test_published_screenshots_are_read_and_no_wrong_reading_is_sure(shared_cases):
    folder, wrong = shared_cases / "published", []
    for case in map(json.loads, (folder / "screenshots.jsonl").read_text().splitlines()):
        found = read_screenshot(open_picture(folder / "screenshots" / case["image"]))
        kind = "water" if found.is_water else "ball"
        if (format_level(found.tubes), kind) != (case["level"], case["kind"]):
            wrong.append(case["image"])
            assert found.doubts, case["image"]
    assert len(wrong) <= 2, wrong


def test_a_picture_that_cuts_tubes_off_is_not_read_as_sure():
    image = draw_shot(4).image
    assert read(saved(image.crop((0, 0, 600, image.height)))).doubts


@pytest.mark.parametrize(
    "seed", [5106, 6024, 6114], ids=["tinted glass", "three slots for four", "a faint mark"]
)
def test_a_misreading_that_happens_to_fit_the_counts_is_not_sure(seed):
    shot = draw_shot(seed)
    found = read(as_shared(shot.image, seed))
    assert found.doubts or found.tubes == shot.tubes


def test_a_picture_with_no_level_is_refused():
    noise = Image.frombytes("RGB", (400, 800), Random(1).randbytes(960_000))
    for image in (
        scenery(Random(2), True),
        noise,
        Image.new("L", (1, 1)),
        Image.new("P", (9000, 2)),
    ):
        with pytest.raises(NotationError, match="No level was found"):
            read(saved(image))


def test_a_file_that_cannot_be_used_is_refused_with_the_cause():
    whole = saved(Image.effect_noise((200, 200), 60), "JPEG")
    for file, said in [
        (b"", "not a PNG, JPEG or WebP"),
        (saved(Image.new("P", (9, 9)), "GIF"), "not a PNG, JPEG or WebP"),
        (whole[: len(whole) // 2], "damaged or cut short"),
        (saved(Image.new("1", (5001, 5000))), "at most 25 megapixels"),
    ]:
        with pytest.raises(UsageError, match=said):
            decode_picture(file)


def test_a_photo_is_turned_as_its_camera_noted():
    shot, exif = draw_shot(3), Image.Exif()
    exif[0x0112] = 6
    sideways = shot.image.transpose(Image.Transpose.ROTATE_90)
    assert read(saved(sideways, "JPEG", exif=exif)).tubes == shot.tubes


def test_the_page_s_pixels_give_the_level_in_the_app_s_colors():
    shot = draw_shot(3)
    image = shot.image.reduce(2)
    packed = base64.b64encode(zlib.compress(image.tobytes())).decode()
    level = read_pictured(*image.size, packed)
    tubes = tuple(tube.strip("-") for tube in level["level"].split("/"))
    assert (relettered(tubes), len(level["boxes"])) == (shot.tubes, len(tubes))
    assert set(level["tints"]) == set("".join(tubes)) - {"?"}
    for width, pixels in [(image.width, packed[:-99]), (image.width - 1, packed), (2000, "é")]:
        with pytest.raises(NotationError, match="damaged"):
            read_pictured(width, image.height, pixels)
