"""Makes the bundled fonts, for `cargo xtask fonts`: subset.py INTER_FOLDER NOTO_CJK_FOLDER (needs fonttools)."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE: Path = Path(__file__).parent
LATIN: str = "20-7E,A0-17F,2013-2014,2018-2019,201C-201D,2022,2026,2190-2193,21BA-21BB,2212,2264-2265,2605-2606,2713"
CHINESE_PUNCTUATION: str = "3000-3011,FF01-FF5E"
SIMPLIFIED_FACE: int = 2


def substitutions(font: TTFont, tag: str) -> dict[str, str]:
    table = font["GSUB"].table
    feature = next(record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == tag)
    lookup = table.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0]
    return getattr(lookup, "ExtSubTable", lookup).mapping


def save(font: TTFont, characters: set[int], options: subset.Options, old: str, new: str, weight: str) -> None:
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    # Under a name of its own, an installed original is never picked in its place.
    for name in font["name"].names:
        if name.nameID in (1, 3, 4, 6, 16):
            name.string = str(name).replace(old.replace(" ", ""), old).replace(old, new)
            if name.nameID == 6:
                name.string = f"{new.replace(' ', '')}-{weight}"
    font.save(HERE / f"{new.replace(' ', '')}-{weight}.otf")


def make_latin(source: Path, weight: str) -> None:
    font = TTFont(source / f"Inter-{weight}.otf", recalcTimestamp=False)
    # Digits of one width keep a running timer still, and iced cannot switch font features on.
    tabular = substitutions(font, "tnum") if weight == "Regular" else {}
    for table in font["cmap"].tables:
        for digit in table.cmap.keys() & map(ord, "0123456789"):
            table.cmap[digit] = tabular.get(table.cmap[digit], table.cmap[digit])
    options = subset.Options(layout_features=["kern"], name_IDs=["*"])
    save(font, set(subset.parse_unicodes(LATIN)), options, "Inter", "Puzzle Sans", weight)


def chinese_characters() -> set[int]:
    """Those of the catalogues, and for players' own names and paths the 6,763 of GB 2312."""
    pairs = (bytes([row, cell]) for row in range(0xB0, 0xF8) for cell in range(0xA1, 0xFF))
    text = "".join(pair.decode("gb2312", "ignore") for pair in pairs)
    text += "".join(path.read_text(encoding="utf-8") for path in HERE.parent.glob("languages/**/*.ftl"))
    wanted = {*map(ord, text), *subset.parse_unicodes(CHINESE_PUNCTUATION)}
    return wanted - set(subset.parse_unicodes(LATIN))


def make_chinese(source: Path, source_weight: str, weight: str) -> None:
    font = TTFont(source / f"NotoSansCJK-{source_weight}.ttc", fontNumber=SIMPLIFIED_FACE, recalcTimestamp=False)
    # Text falls back on a font of exactly its own weight first.
    font["OS/2"].usWeightClass = 400 if weight == "Regular" else 600
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    save(font, chinese_characters(), options, "Noto Sans CJK SC", "Puzzle Han", weight)


inter, noto = map(Path, sys.argv[1:])
for weight, noto_weight in ("Regular", "Regular"), ("SemiBold", "Bold"):
    make_latin(inter, weight)
    make_chinese(noto, noto_weight, weight)
