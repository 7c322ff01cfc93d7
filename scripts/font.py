"""Build the display font from its skeletons: python -m scripts.font"""

import unicodedata
from pathlib import Path

import pathops
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from scripts import letterforms as forms

TARGET = Path(__file__).parents[1] / "src/orbcade/web/styles/round.woff2"

EM = 1000
GRID = 42
PEN = 124
DOT = 146
ROUNDNESS = 0.57
"""How far a quarter turn's handles reach. At 0.55 it is a circle, and this is a little fuller."""
BEARING = 58
DIGIT_WIDTH = 570
SPACES = {" ": 250, "\u00a0": 250, "\u202f": 140}
ASCENT, DESCENT = 980, 260

_ARITY = {"M": 2, "L": 2, "h": 2, "v": 2, "D": 2, "O": 4, "C": 6}


def commands(skeleton):
    words = skeleton.split()
    while words:
        name, count = words[0], _ARITY[words[0]]
        numbers, words = [float(word) for word in words[1 : count + 1]], words[count + 1 :]
        if name == "O":
            left, bottom, right, top = numbers
            x, y = (left + right) / 2, (bottom + top) / 2
            yield from commands(
                f"M {x} {top} h {right} {y} v {x} {bottom} h {left} {y} v {x} {top}"
            )
        else:
            yield name, list(zip(numbers[::2], numbers[1::2], strict=True))


def quarter_turn(start, end, *, horizontally):
    corner = (end[0], start[1]) if horizontally else (start[0], end[1])
    handles = [
        tuple(own + ROUNDNESS * (aim - own) for own, aim in zip(point, corner, strict=True))
        for point in (start, end)
    ]
    return [*handles, end]


def outline(skeleton, scale=(1, 1), shift=(0, 0)):
    lines, dots = pathops.Path(), pathops.Path()
    here = (0, 0)
    for name, grid_points in commands(skeleton):
        points = [
            ((x * scale[0] + shift[0]) * GRID, (y * scale[1] + shift[1]) * GRID + PEN / 2 - 6)
            for x, y in grid_points
        ]
        if name in "hv":
            points = quarter_turn(here, points[0], horizontally=name == "h")
        here = points[-1]
        if name == "D":
            dots.moveTo(*here)
            dots.lineTo(here[0], here[1] + 0.1)
        else:
            draw = {"M": lines.moveTo, "L": lines.lineTo}.get(name, lines.cubicTo)
            draw(*(number for point in points for number in point))
    for path, width in ((lines, PEN), (dots, DOT)):
        path.stroke(width, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 1)
        path.convertConicsToQuads()
    return pathops.op(lines, dots, pathops.PathOp.UNION)


def letter_shapes():
    skeletons = forms.LOWERCASE | forms.CAPITALS | forms.DIGITS | forms.PUNCTUATION
    skeletons |= {letter: skeletons[twin] for letter, twin in forms.LOOKALIKES.items()}
    shapes = {letter: outline(skeleton) for letter, skeleton in skeletons.items()}
    for letter in forms.SMALL_CAPITALS:
        shapes[letter] = outline(skeletons[letter.upper()], scale=(0.82, 10 / 14))
    for letter in forms.ACCENTED:
        plain, accent = unicodedata.normalize("NFD", letter)
        base = shapes[plain.replace("i", "ı")]
        left, _, right, _ = base.bounds
        top = ((left + right) / 2 / GRID, 14 if letter.isupper() else 10)
        mark = outline(forms.ACCENTS[accent], shift=top)
        shapes[letter] = pathops.op(base, mark, pathops.PathOp.UNION)
    return shapes


def bearing(shape, letter, edge, inward):
    """A round or open side brings white space of its own, so it is given less."""
    if not letter.isalpha():
        return BEARING
    heights = range(20, 690 if letter.isupper() else 520, 20)
    depths = [
        next((d for d in range(0, 150, 5) if shape.contains((edge + inward * d, y))), 150)
        for y in heights
    ]
    return BEARING - 0.42 * sum(depths) / len(depths)


def spaced(letter, shape):
    """The glyph, its advance and its left bearing. Digits share a width, so clocks stand still."""
    left, _, right, _ = shape.bounds
    if letter.isdigit():
        before = after = (DIGIT_WIDTH - (right - left)) / 2
    else:
        before, after = bearing(shape, letter, left, 1), bearing(shape, letter, right, -1)
    pen = TTGlyphPen(None)
    shape.transform(translateX=before - left).draw(Cu2QuPen(pen, 1, reverse_direction=True))
    return pen.glyph(), (round(before + right - left + after), round(before))


def build():
    blank = TTGlyphPen(None).glyph()
    letters = {letter: spaced(letter, shape) for letter, shape in letter_shapes().items()}
    letters |= {space: (blank, (width, 0)) for space, width in SPACES.items()}
    names = {ord(letter): f"uni{ord(letter):04X}" for letter in letters}
    glyphs = {".notdef": (blank, (500, 0))} | {names[ord(k)]: v for k, v in letters.items()}

    font = FontBuilder(EM)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf({name: glyph for name, (glyph, _) in glyphs.items()})
    font.setupHorizontalMetrics({name: metrics for name, (_, metrics) in glyphs.items()})
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    font.setupNameTable({"familyName": "Orbcade Round", "styleName": "Bold"})
    font.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        usWeightClass=700,
        fsType=0,
    )
    font.setupPost()
    font.font.flavor = "woff2"
    font.save(TARGET)


if __name__ == "__main__":
    build()
