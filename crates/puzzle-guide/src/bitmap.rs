//! An image that is cheap to clone, and is stored as a PNG.

use std::io::Cursor;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use puzzle_scan::Image;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const URL_START: &str = "data:image/png;base64,";
/// The most memory that a stored image may unpack into.
const MAX_BYTES: usize = 256 << 20;

/// A shared [`Image`]. It is serialised as its [data URL](Self::data_url), and equals only its own clones.
#[derive(Clone)]
pub struct Bitmap(Arc<Shared>);

struct Shared {
    id: u64,
    image: Image,
    url: OnceLock<String>,
}

impl Bitmap {
    /// The same for its clones and for no other bitmap: a key for a cache of textures.
    pub fn id(&self) -> u64 {
        self.0.id
    }

    /// A `data:` URL of a PNG, which is made once.
    pub fn data_url(&self) -> &str {
        self.0.url.get_or_init(|| {
            let png = encode(self).expect("an image has pixels, and a `Vec` takes any bytes");
            URL_START.to_owned() + &BASE64_STANDARD.encode(png)
        })
    }

    /// Cells of one size, laid side by side in rows of this many.
    pub(crate) fn assembled(cells: &[&Self], columns: usize) -> Self {
        let (width, height) = (cells[0].width(), cells[0].height());
        let (mut rgba, line) = (Vec::new(), 4 * width as usize);
        for row in cells.chunks(columns) {
            for y in 0..height as usize {
                row.iter().for_each(|cell| rgba.extend_from_slice(&cell.rgba()[y * line..][..line]));
            }
        }
        let image = Image::new(width * columns as u32, height * (cells.len() / columns) as u32, rgba);
        image.expect("the cells fill the rows").into()
    }

    fn from_data_url(url: &str) -> Option<Self> {
        let png = BASE64_STANDARD.decode(url.strip_prefix(URL_START)?).ok()?;
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
        let mut rgba = vec![0; reader.output_buffer_size().filter(|&bytes| bytes <= MAX_BYTES)?];
        let frame = reader.next_frame(&mut rgba).ok()?;
        Image::new(frame.width, frame.height, rgba).map(Self::from)
    }
}

fn encode(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image.rgba())?;
    writer.finish()?;
    Ok(png)
}

impl From<Image> for Bitmap {
    fn from(image: Image) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self(Arc::new(Shared { id: MADE.fetch_add(1, Relaxed), image, url: OnceLock::new() }))
    }
}

impl Deref for Bitmap {
    type Target = Image;

    fn deref(&self) -> &Image {
        &self.0.image
    }
}

impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl std::fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.image.fmt(f)
    }
}

impl Serialize for Bitmap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.data_url())
    }
}

impl<'de> Deserialize<'de> for Bitmap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let url = String::deserialize(deserializer)?;
        let bitmap = Self::from_data_url(&url).ok_or_else(|| D::Error::custom("an image is damaged"))?;
        bitmap.0.url.get_or_init(|| url);
        Ok(bitmap)
    }
}
