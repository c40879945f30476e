//! The open fonts that the network learns from.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use ab_glyph::{Font as _, FontVec, OutlineCurve, Point};
use anyhow::{Context, Result};
use tiny_skia::{PathBuilder, Transform};

/// Debian's packages, and the folder of each. `puzzle-scan`'s measurement uses none of them.
const PACKAGES: [(&str, &str); 37] = [
    ("fonts-adf-accanthis fonts-adf-baskervald fonts-adf-gillius fonts-adf-romande", "truetype/adf"),
    ("fonts-agave", "truetype/agave"),
    ("fonts-averia-sans-gwf", "truetype/averia-gwf"),
    ("fonts-b612", "opentype/b612"),
    ("fonts-bebas-neue", "opentype/bebas-neue"),
    ("fonts-cabin", "opentype/cabin"),
    ("fonts-cardo", "truetype/cardo"),
    ("fonts-cherrybomb", "opentype/cherrybomb"),
    ("fonts-comfortaa", "truetype/comfortaa"),
    ("fonts-comic-neue", "opentype/comic-neue"),
    ("fonts-dancingscript", "opentype/dancingscript"),
    ("fonts-dejavu", "truetype/dejavu"),
    ("fonts-dustin", "truetype/dustin"),
    ("fonts-ebgaramond", "opentype/ebgaramond"),
    ("fonts-firacode", "truetype/firacode"),
    ("fonts-freefont-ttf", "truetype/freefont"),
    ("fonts-hack", "truetype/hack"),
    ("fonts-humor-sans", "truetype/humor-sans"),
    ("fonts-jura", "opentype/jura"),
    ("fonts-kaushanscript", "opentype/kaushanscript"),
    ("fonts-lato", "truetype/lato"),
    ("fonts-league-mono", "opentype/league-mono"),
    ("fonts-league-spartan", "opentype/league-spartan"),
    ("fonts-leckerli-one", "truetype/leckerli-one"),
    ("fonts-liberation2", "truetype/liberation2"),
    ("fonts-lindenhill", "truetype/lindenhill"),
    ("fonts-linuxlibertine", "opentype/linux-libertine"),
    ("fonts-lobstertwo", "opentype/lobstertwo"),
    ("fonts-mononoki", "truetype/mononoki"),
    ("fonts-oldstandard", "truetype/fonts-oldstandard"),
    ("fonts-open-sans", "truetype/open-sans"),
    ("fonts-play", "opentype/play"),
    ("fonts-roboto-unhinted", "truetype/roboto/unhinted/RobotoTTF"),
    ("fonts-sil-andika", "truetype/andika"),
    ("fonts-urw-base35", "opentype/urw-base35"),
    ("fonts-vollkorn", "truetype/vollkorn"),
    ("fonts-yanone-kaffeesatz", "opentype/yanone-kaffeesatz"),
];

/// Fonts of those packages whose digits are ornaments, keys or outlines.
const SKIPPED: [&str; 7] = ["D050000L", "Initials", "_I.", "_K.", "Balker", "flatline", "Wargames"];

/// Characters that are no digits, and look like none.
pub const OTHERS: &str = "ACEFHKLMNPRTUVWXYacdefhkmnprtuvwxy#%&+?";

/// An outline with `y` downwards, in units of the height of an 8.
pub struct Glyph {
    pub outline: tiny_skia::Path,
    pub advance: f32,
}

pub type Font = HashMap<char, Glyph>;

/// The fonts of each package.
pub fn load(root: &Path) -> Result<Vec<Vec<Font>>> {
    let family = |(_, folder): (&str, &str)| {
        let needs = || {
            format!("{folder} is missing; on Debian, install {}", PACKAGES.map(|(name, _)| name).join(" "))
        };
        let mut paths = Vec::new();
        for entry in fs::read_dir(root.join(folder)).with_context(needs)? {
            paths.push(entry?.path());
        }
        paths.retain(|path| !SKIPPED.iter().any(|name| path.to_string_lossy().contains(name)));
        paths.sort();
        let fonts: Vec<Font> = paths.iter().filter_map(|path| font(fs::read(path).ok()?)).collect();
        Some(fonts).filter(|fonts| !fonts.is_empty()).with_context(needs)
    };
    PACKAGES.into_iter().map(family).collect()
}

fn font(bytes: Vec<u8>) -> Option<Font> {
    let font = FontVec::try_from_vec(bytes).ok()?;
    let scale = 1.0 / outline(&font, '8')?.bounds().height();
    let glyph = |character: char| {
        let outline = outline(&font, character)?.transform(Transform::from_scale(scale, -scale))?;
        Some((
            character,
            Glyph { outline, advance: font.h_advance_unscaled(font.glyph_id(character)) * scale },
        ))
    };
    ('0'..='9').chain(OTHERS.chars()).map(glyph).collect()
}

fn outline(font: &FontVec, character: char) -> Option<tiny_skia::Path> {
    let (mut path, mut pen) = (PathBuilder::new(), None::<Point>);
    for curve in font.outline(Some(font.glyph_id(character)).filter(|id| id.0 != 0)?)?.curves {
        let (OutlineCurve::Line(from, to)
        | OutlineCurve::Quad(from, _, to)
        | OutlineCurve::Cubic(from, _, _, to)) = curve;
        if pen.replace(to) != Some(from) {
            path.move_to(from.x, from.y);
        }
        match curve {
            OutlineCurve::Line(..) => path.line_to(to.x, to.y),
            OutlineCurve::Quad(_, a, _) => path.quad_to(a.x, a.y, to.x, to.y),
            OutlineCurve::Cubic(_, a, b, _) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
        }
    }
    path.finish()
}
