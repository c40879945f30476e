"""Makes the bundled fonts from Inter 4: python3 subset.py FOLDER_OF_INTER_OTF_FILES (needs fonttools)."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

CHARACTERS: str = "20-7E,A0-17F,2013-2014,2018-2019,201C-201D,2022,2026,2190-2193,21BA-21BB,2212,2264-2265,2605-2606,2713"


def substitutions(font: TTFont, tag: str) -> dict[str, str]:
    table = font["GSUB"].table
    feature = next(record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == tag)
    lookup = table.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0]
    return getattr(lookup, "ExtSubTable", lookup).mapping


def make(source: Path, weight: str) -> None:
    font: TTFont = TTFont(source / f"Inter-{weight}.otf")
    # Digits of one width keep a running timer still, and iced cannot switch font features on.
    tabular: dict[str, str] = substitutions(font, "tnum") if weight == "Regular" else {}
    for table in font["cmap"].tables:
        for digit in table.cmap.keys() & map(ord, "0123456789"):
            table.cmap[digit] = tabular.get(table.cmap[digit], table.cmap[digit])
    subsetter: subset.Subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=["*"]))
    subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    subsetter.subset(font)
    # Under a name of its own, an installed Inter is never picked in its place.
    for name in font["name"].names:
        if name.nameID in (1, 3, 4, 6, 16):
            name.string = str(name).replace("Inter", "PuzzleSans" if name.nameID == 6 else "Puzzle Sans")
    font.save(Path(__file__).with_name(f"PuzzleSans-{weight}.otf"))


for weight in ("Regular", "SemiBold"):
    make(Path(sys.argv[1]), weight)
