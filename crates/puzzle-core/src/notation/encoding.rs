//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded {
    /// The text, without a byte-order mark.
    pub text: String,
    /// If the file is not Unicode, the encoding that was guessed. A short name in it may be garbled.
    pub guessed: Option<&'static str>,
}

/// Reads a whole file: UTF-8, UTF-16 with a byte-order mark, or an old code page such as GBK or Latin-1.
///
/// ```
/// let decoded = puzzle_core::notation::decode(b"d\xE9j\xE0 vu");
/// assert_eq!((decoded.text.as_str(), decoded.guessed), ("déjà vu", Some("windows-1252")));
/// ```
pub fn decode(bytes: &[u8]) -> Decoded {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => {
            let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
            Decoded { text: text.into_owned(), guessed: is_damaged.then_some(encoding.name()) }
        }
        None => decode_unmarked(bytes, None),
    }
}

/// One line gives the detector little to go on, so it is told to expect the labels that we know: Chinese.
pub(crate) fn decode_line(bytes: &[u8]) -> String {
    decode_unmarked(bytes, Some(b"cn")).text
}

fn decode_unmarked(bytes: &[u8], region: Option<&[u8]>) -> Decoded {
    if let Ok(text) = str::from_utf8(bytes) {
        return Decoded { text: text.to_owned(), guessed: None };
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(region, Utf8Detection::Deny);
    // Digits are decoded apart, so that a wrong guess cannot swallow a tile.
    let pieces = bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let text = pieces.map(|piece| encoding.decode_without_bom_handling(piece).0).collect();
    Decoded { text, guessed: Some(encoding.name()) }
}
