//! The colours of the light and dark themes.

use std::sync::LazyLock;

use iced::theme::Palette;
use iced::{Color, Theme, color};
use palette::{IntoColor, Mix, Oklch, Srgb};

/// Every colour of a theme, by its role.
pub struct Colours {
    pub backdrop: Color,
    pub panel: Color,
    pub line: Color,
    pub text: Color,
    pub muted: Color,
    pub control: Color,
    /// A control that stands out from the others: the chosen segment, a text field.
    pub raised: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub danger: Color,
    /// Draws the eye to a hint, a chosen tile or an alert.
    pub mark: Color,
    pub tray: Color,
    pub tile: Color,
    /// The OKLCH lightness of tiles coloured by row or fringe.
    band_lightness: f32,
}

/// Text on a tile coloured by row or fringe, in either theme.
pub const INK: Color = color!(0x1f2329);

const LIGHT: Colours = Colours {
    backdrop: color!(0xf3f0ea),
    panel: color!(0xfcfbf8),
    line: color!(0xe1dcd1),
    text: color!(0x23262b),
    muted: color!(0x676b72),
    control: color!(0xe9e5dc),
    raised: color!(0xffffff),
    accent: color!(0x0f7b6f),
    on_accent: color!(0xffffff),
    danger: color!(0xb3372f),
    mark: color!(0xdd7409),
    tray: color!(0xd6cfc1),
    tile: color!(0xfffdf8),
    band_lightness: 0.82,
};

const DARK: Colours = Colours {
    backdrop: color!(0x15181d),
    panel: color!(0x1c2027),
    line: color!(0x2c323c),
    text: color!(0xe9ecf0),
    muted: color!(0x9aa3b0),
    control: color!(0x282e38),
    raised: color!(0x3b4452),
    accent: color!(0x4cc9b4),
    on_accent: color!(0x0b2420),
    danger: color!(0xff948a),
    mark: color!(0xffb454),
    tray: color!(0x0a0c0f),
    tile: color!(0x3b4452),
    band_lightness: 0.79,
};

pub fn theme(dark: bool) -> Theme {
    static THEMES: LazyLock<[Theme; 2]> = LazyLock::new(|| [LIGHT.theme("Light"), DARK.theme("Dark")]);
    THEMES[usize::from(dark)].clone()
}

impl Colours {
    pub fn of(theme: &Theme) -> &'static Self {
        if theme.extended_palette().is_dark { &DARK } else { &LIGHT }
    }

    fn theme(&self, name: &'static str) -> Theme {
        let palette = Palette {
            background: self.backdrop,
            text: self.text,
            primary: self.accent,
            success: self.accent,
            warning: self.mark,
            danger: self.danger,
        };
        Theme::custom(name, palette)
    }

    /// The panel's colour with a wash of another.
    pub fn tinted(&self, wash: Color) -> Color {
        mix(self.panel, wash, 0.14)
    }

    /// `count` colours of one lightness, from coral through green to violet.
    pub fn bands(&self, count: usize) -> Vec<Color> {
        let hue = |band: usize| 30.0 + 275.0 * band as f32 / count.saturating_sub(1).max(3) as f32;
        (0..count)
            .map(|band| to_iced(Oklch::new(self.band_lightness, 0.11, hue(band)).into_color()))
            .collect()
    }
}

/// The colour that lies `share` of the way from one to the other.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let [from, to] = [from, to].map(|colour| Srgb::new(colour.r, colour.g, colour.b));
    to_iced(from.mix(to, share))
}

fn to_iced(colour: Srgb) -> Color {
    Color::from_rgb(colour.red, colour.green, colour.blue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_the_contrast_that_wcag_asks_for() {
        for colours in [LIGHT, DARK] {
            let mut pairs = vec![(colours.on_accent, colours.accent), (colours.text, colours.tile)];
            pairs.extend(colours.bands(12).into_iter().map(|band| (INK, band)));
            for ink in [colours.text, colours.muted, colours.accent, colours.danger] {
                pairs.extend([(ink, colours.backdrop), (ink, colours.panel)]);
            }
            for (ink, paper) in pairs {
                assert!(ink.relative_contrast(paper) >= 4.5, "{ink} on {paper}");
            }
        }
    }
}
