//! Pictures to put on the tiles.

use std::fmt;
use std::io::{self, Cursor, Read};

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use crate::Board;

/// A larger picture is shrunk to this many pixels, so that fitting it to a board stays quick.
const KEPT_PIXELS: u64 = 4 << 20;

/// An opaque, upright picture of at least one pixel.
///
/// ```no_run
/// use puzzle_core::{Board, Size, picture::Picture};
///
/// let picture = Picture::read(std::fs::File::open("cat.jpg")?)?;
/// let faces = picture.cut(&Board::standard(Size::new(4, 3)?), 100);
/// assert_eq!((faces.len(), faces[1].width()), (12, 100));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Picture {
    /// Always 8-bit RGBA.
    image: DynamicImage,
    zoom: f32,
}

/// Why there is no [`Picture`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The data is in none of the known formats.
    #[error("it is not a PNG, JPEG, WebP, GIF or BMP picture")]
    UnknownFormat,
    /// The data is over [`Picture::MAX_BYTES`], or the picture over [`Picture::MAX_PIXELS`].
    #[error(
        "the picture is too large: the limits are {} MiB and {} megapixels",
        Picture::MAX_BYTES >> 20,
        Picture::MAX_PIXELS / 1_000_000
    )]
    TooLarge,
    /// The data begins as a picture but does not decode, for this reason.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
}

impl Picture {
    /// The most bytes that an encoded picture may have.
    pub const MAX_BYTES: usize = 64 << 20;
    /// The most pixels that an encoded picture may have.
    pub const MAX_PIXELS: u64 = 110_000_000;

    /// Decodes a PNG, JPEG, WebP, GIF or BMP, turns it by its EXIF orientation and lays it over white.
    /// A picture of more than about four megapixels is shrunk to that.
    ///
    /// # Errors
    /// If the data is too large, in another format, or damaged.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(PictureError::TooLarge);
        }
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        if !reader.format().is_some_and(|format| format.reading_enabled()) {
            return Err(PictureError::UnknownFormat);
        }
        if reader.format() == Some(ImageFormat::Jpeg) && !is_whole_jpeg(bytes) {
            return Err(PictureError::Damaged("it is cut short".to_owned()));
        }
        let mut decoder = reader.into_decoder().map_err(explain)?;
        let (width, height) = decoder.dimensions();
        match u64::from(width) * u64::from(height) {
            0 => return Err(PictureError::Damaged("it has no pixels".to_owned())),
            pixels if pixels > Self::MAX_PIXELS => return Err(PictureError::TooLarge),
            _ => Limits::default().reserve(decoder.total_bytes()).map_err(explain)?,
        }
        // A picture whose metadata is broken is still worth showing.
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image: DynamicImage = shrunk(DynamicImage::from_decoder(decoder).map_err(explain)?);
        let zoom = image.width().max(image.height()) as f32 / width.max(height) as f32;
        image.apply_orientation(orientation);
        Ok(Self { image: over_white(image.into_rgba8()).into(), zoom })
    }

    /// A picture of red, green, blue and alpha for each pixel, row by row, shrunk and laid over white as a
    /// [decoded](Self::decode) one is. `None` if it has no pixels, or `rgba` is too short.
    pub fn from_rgba(width: u32, height: u32, mut rgba: Vec<u8>) -> Option<Self> {
        rgba.truncate(width as usize * height as usize * 4);
        let image = image::RgbaImage::from_raw(width, height, rgba).filter(|image| !image.is_empty())?;
        let image: DynamicImage = shrunk(image.into());
        let zoom = image.width().max(image.height()) as f32 / width.max(height) as f32;
        Some(Self { image: over_white(image.into_rgba8()).into(), zoom })
    }

    /// Reads and [decodes](Self::decode) a picture. An endless reader is refused at the size limit.
    ///
    /// # Errors
    /// If reading or decoding fails.
    pub fn read(reader: impl Read) -> Result<Self, PictureError> {
        let mut bytes: Vec<u8> = Vec::new();
        reader.take(Self::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::decode(&bytes)
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.image.width()
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.image.height()
    }

    /// Its pixels to each pixel of the file, along a side: below 1 if [decoding](Self::decode) shrank it.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Red, green, blue and alpha (always 255) for each pixel, row by row.
    pub fn rgba(&self) -> &[u8] {
        self.image.as_bytes()
    }

    /// The largest central part that has this shape, scaled to this many pixels (at least one each way).
    #[must_use]
    pub fn fitted(&self, width: u32, height: u32) -> Self {
        let (width, height): (u32, u32) = (width.max(1), height.max(1));
        let zoom: f64 = f64::max(
            f64::from(width) / f64::from(self.width()),
            f64::from(height) / f64::from(self.height()),
        );
        let part = |wanted: u32, whole: u32| ((f64::from(wanted) / zoom).round() as u32).clamp(1, whole);
        let (across, down): (u32, u32) = (part(width, self.width()), part(height, self.height()));
        let centre =
            self.image.crop_imm((self.width() - across) / 2, (self.height() - down) / 2, across, down);
        Self {
            image: centre.resize_exact(width, height, FilterType::CatmullRom),
            zoom: self.zoom * zoom as f32,
        }
    }

    /// The square face of each tile, `side` pixels wide and indexed by the tile's number, such that `goal`
    /// shows the [fitted](Self::fitted) picture. The blank's face is the missing piece.
    pub fn cut(&self, goal: &Board, side: u32) -> Vec<Self> {
        let (size, side) = (goal.size(), side.max(1));
        // Scaling the whole before cutting is what leaves no seam between faces.
        let whole = self.fitted(size.width() as u32 * side, size.height() as u32 * side);
        let face = |cell: usize| {
            let (column, row) = size.position(cell);
            Self { image: whole.image.crop_imm(column as u32 * side, row as u32 * side, side, side), ..whole }
        };
        goal.cells_by_tile().into_iter().map(face).collect()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width(), self.height())
    }
}

fn explain(error: ImageError) -> PictureError {
    match error {
        ImageError::Limits(_) => PictureError::TooLarge,
        other => PictureError::Damaged(other.to_string().trim_end().to_owned()),
    }
}

/// Whether the markers lead to that of the image's end. The decoder would fill in what is missing with grey.
fn is_whole_jpeg(mut bytes: &[u8]) -> bool {
    loop {
        bytes = match bytes {
            [0xFF, 0xD9, ..] => return true,
            // A segment is skipped whole, since it may hold a thumbnail with an end of its own.
            [0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..] => {
                bytes.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, rest @ ..] => rest,
            [] => return false,
        };
    }
}

fn shrunk(image: DynamicImage) -> DynamicImage {
    let zoom: f64 = (KEPT_PIXELS as f64 / (f64::from(image.width()) * f64::from(image.height()))).sqrt();
    let side = |pixels: u32| ((f64::from(pixels) * zoom).round() as u32).max(1);
    if zoom < 1.0 { image.thumbnail_exact(side(image.width()), side(image.height())) } else { image }
}

fn over_white(mut image: RgbaImage) -> RgbaImage {
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let alpha = u16::from(pixel[3]);
        pixel.0 = pixel.0.map(|channel| (255 - (255 - u16::from(channel)) * alpha / 255) as u8);
        pixel[3] = u8::MAX;
    }
    image
}

#[cfg(test)]
mod tests {
    use image::codecs::jpeg::JpegEncoder;
    use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba};

    use super::*;
    use crate::{Goal, Size};

    const RED: [u8; 3] = [255, 0, 0];
    const BLUE: [u8; 3] = [0, 0, 255];

    fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        image.into().write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn red_then_blue() -> RgbImage {
        RgbImage::from_fn(64, 32, |x, _| Rgb(if x < 32 { RED } else { BLUE }))
    }

    fn shows(picture: &Picture, x: u32, y: u32, colour: [u8; 3]) -> bool {
        let at = 4 * (y * picture.width() + x) as usize;
        picture.rgba()[at..].iter().zip(colour).all(|(&found, wanted)| found.abs_diff(wanted) < 12)
    }

    #[test]
    fn every_format_decodes_and_no_truncation_panics() {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
        for format in [Png, Jpeg, WebP, Gif, Bmp] {
            let bytes = encoded(red_then_blue(), format);
            let picture = Picture::read(&bytes[..]).unwrap();
            assert!(shows(&picture, 5, 5, RED) && shows(&picture, 60, 5, BLUE), "{format:?}");
            let refused = (0..bytes.len()).filter(|&end| Picture::decode(&bytes[..end]).is_err()).count();
            assert!(refused > bytes.len() / 2, "{format:?}");
        }
    }

    #[test]
    fn a_jpeg_that_is_cut_short_is_refused_but_one_with_a_trailer_is_not() {
        let bytes = encoded(red_then_blue(), ImageFormat::Jpeg);
        assert!((0..bytes.len()).all(|end| Picture::decode(&bytes[..end]).is_err()));
        assert!(Picture::decode(&[&bytes, &b"a motion photo's film"[..]].concat()).is_ok());
    }

    #[test]
    fn exif_orientation_turns_the_picture() {
        let turn_clockwise = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 95);
        encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
        encoder.encode_image(&red_then_blue()).unwrap();
        let picture = Picture::decode(&bytes).unwrap();
        assert_eq!((picture.width(), picture.height()), (32, 64));
        assert!(shows(&picture, 16, 5, RED) && shows(&picture, 16, 60, BLUE));
    }

    #[test]
    fn bad_data_is_refused_with_its_cause() {
        assert!(matches!(Picture::decode(b"1 2 3/4 5 0"), Err(PictureError::UnknownFormat)));
        assert!(matches!(Picture::read(io::repeat(0)), Err(PictureError::TooLarge)));
        let mut bmp = encoded(red_then_blue(), ImageFormat::Bmp);
        assert!(matches!(Picture::decode(&bmp[..200]), Err(PictureError::Damaged(_))));
        bmp[18..26].copy_from_slice(&[30_000u32.to_le_bytes(); 2].concat());
        assert!(matches!(Picture::decode(&bmp), Err(PictureError::TooLarge)));
    }

    #[test]
    fn transparency_becomes_white() {
        let clear = RgbaImage::from_pixel(1, 1, Rgba([9, 9, 9, 0]));
        assert_eq!(Picture::decode(&encoded(clear, ImageFormat::Png)).unwrap().rgba(), [255; 4]);
    }

    #[test]
    fn fitting_crops_the_centre_and_does_not_stretch() {
        let framed = RgbImage::from_fn(90, 30, |x, _| Rgb(if (30..60).contains(&x) { RED } else { BLUE }));
        let square = Picture::decode(&encoded(framed, ImageFormat::Png)).unwrap().fitted(50, 50);
        assert!(shows(&square, 0, 0, RED) && shows(&square, 49, 49, RED));
    }

    #[test]
    fn faces_follow_the_goal() {
        let picture = Picture::decode(&encoded(red_then_blue(), ImageFormat::Png)).unwrap();
        let size = Size::new(2, 2).unwrap();
        for (goal, first_tile) in [(Goal::Standard, RED), (Goal::BlankFirst, BLUE)] {
            let faces = picture.cut(&goal.board(size), 10);
            assert_eq!(faces.len(), 4);
            assert!(shows(&faces[1], 5, 5, first_tile));
        }
    }
}
