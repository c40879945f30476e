//! `cargo xtask assets`: draws the game's icon and bundled pictures.

mod canvas;
mod pictures;

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use image::DynamicImage;
use image::codecs::jpeg::JpegEncoder;

use canvas::{Canvas, blend, rgb};

const PICTURE_SIDE: u32 = 1280;
const ICON_SIDE: u32 = 256;

type Drawing = fn(&mut Canvas);

pub fn run(root: &Path) -> anyhow::Result<()> {
    let drawings: [(&str, Drawing); 4] = [
        ("dusk", pictures::dusk),
        ("balloons", pictures::balloons),
        ("orbit", pictures::orbit),
        ("bloom", pictures::bloom),
    ];
    for (name, draw) in drawings {
        let file = BufWriter::new(File::create(root.join(format!("assets/pictures/{name}.jpg")))?);
        drawn(PICTURE_SIDE, draw).into_rgb8().write_with_encoder(JpegEncoder::new_with_quality(file, 84))?;
    }
    drawn(ICON_SIDE, icon).save(root.join("assets/icon.png"))?;
    let mut icons = ico::IconDir::new(ico::ResourceType::Icon);
    for side in [16, 32, 48, ICON_SIDE] {
        let pixels = drawn(side, icon).into_rgba8().into_raw();
        icons.add_entry(ico::IconDirEntry::encode(&ico::IconImage::from_rgba_data(side, side, pixels))?);
    }
    Ok(icons.write(File::create(root.join("assets/icon.ico"))?)?)
}

fn drawn(side: u32, draw: Drawing) -> DynamicImage {
    let mut canvas = Canvas::new(side);
    draw(&mut canvas);
    canvas.into_image().into()
}

/// Eight tiles, of which the last is sliding home.
fn icon(canvas: &mut Canvas) {
    canvas.square((0.5, 0.5), 0.47, 0.17, |_, y| blend(rgb(0x17a08f), rgb(0x0b6259), y));
    for cell in 0..8 {
        let sliding: bool = cell == 7;
        let x: f32 = 0.245 + 0.255 * (cell % 3) as f32 + if sliding { 0.13 } else { 0.0 };
        let y: f32 = 0.24 + 0.255 * (cell / 3) as f32;
        canvas.square((x, y + 0.014), 0.11, 0.045, |_, _| rgb(0x084a43));
        canvas.square((x, y), 0.11, 0.045, |_, _| rgb(if sliding { 0xffb454 } else { 0xfffdf8 }));
    }
}
