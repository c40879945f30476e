//! Bytes to text. This is the only place that knows of encodings and line endings.

use std::io::{self, BufRead, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};

/// Stands for bytes that do not fit the encoding.
pub(crate) const MISFIT: char = char::REPLACEMENT_CHARACTER;

/// How much the detector sees, from the first chunk that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 20;
const CHUNK_BYTES: usize = 8 << 10;

/// The text of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded {
    /// The text, without a byte-order mark, and with `\n` for any line ending.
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
    let (mut source, mut text) = (Text::new(bytes), String::new());
    source.read_to_string(&mut text).expect("a slice never fails, and decodes to UTF-8");
    Decoded { text, guessed: source.guessed }
}

/// A source as UTF-8, with `\n` for any line ending. A read that times out is a pause, and is passed on.
pub(crate) struct Text<R> {
    /// `None` once it has ended.
    source: Option<R>,
    /// The source's error, which comes after the text that was read before it.
    error: Option<io::Error>,
    undecoded: Vec<u8>,
    /// `None` while all has been ASCII, which is the same in every encoding.
    decoder: Option<Decoder>,
    /// The encoding, if the detector chose one other than UTF-8.
    pub(crate) guessed: Option<&'static str>,
    text: String,
    used: usize,
    /// The last character that was decoded.
    last: Option<char>,
}

impl<R: Read> Text<R> {
    pub(crate) fn new(source: R) -> Self {
        let (undecoded, text) = Default::default();
        let source = Some(source);
        Self { source, error: None, undecoded, decoder: None, guessed: None, text, used: 0, last: None }
    }

    /// What can be had without waiting.
    pub(crate) fn buffer(&self) -> &[u8] {
        &self.text.as_bytes()[self.used..]
    }

    /// Reads once more into the buffer. Returns false if the source has ended or failed.
    pub(crate) fn read_on(&mut self) -> bool {
        let Some(source) = &mut self.source else { return false };
        self.error = None;
        let mut chunk = [0; CHUNK_BYTES];
        match source.read(&mut chunk) {
            Ok(0) => self.source = None,
            Ok(count) => self.undecoded.extend(&chunk[..count]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if error.kind() == ErrorKind::TimedOut => self.error = Some(error),
            Err(error) => (self.source, self.error) = (None, Some(error)),
        }
        if self.decoder.is_none() && !self.undecoded.is_ascii() {
            self.decoder = self.detect().map(Encoding::new_decoder_with_bom_removal);
        }
        let text = self.decode();
        let rest = text.strip_prefix('\n').filter(|_| self.last == Some('\r')).unwrap_or(&text);
        self.text.push_str(&rest.replace("\r\n", "\n").replace('\r', "\n"));
        self.last = text.chars().next_back().or(self.last);
        true
    }

    /// The encoding, once the sample is full, or its writer has stopped or waits for an answer.
    fn detect(&mut self) -> Option<&'static Encoding> {
        let bytes = &self.undecoded;
        if let Some((marked, _)) = Encoding::for_bom(bytes).filter(|_| self.last.is_none()) {
            return Some(marked);
        }
        let is_waiting = self.error.is_some() && matches!(bytes.last(), Some(b'\n' | b'\r'));
        (self.source.is_none() || is_waiting || bytes.len() >= SAMPLE_BYTES).then(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, self.source.is_none());
            let encoding = detector.guess(None, Utf8Detection::Allow);
            self.guessed = (encoding != UTF_8).then(|| encoding.name());
            encoding
        })
    }

    fn decode(&mut self) -> String {
        let (bytes, is_last) = (&mut self.undecoded, self.source.is_none());
        let Some(decoder) = &mut self.decoder else {
            return if bytes.is_ascii() { bytes.drain(..).map(char::from).collect() } else { String::new() };
        };
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        let _ = decoder.decode_to_string(&std::mem::take(bytes), &mut text, is_last);
        text
    }
}

impl<R: Read> BufRead for Text<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.buffer().is_empty() {
            self.text.clear();
            self.used = 0;
            while self.text.is_empty() && self.error.is_none() && self.read_on() {}
        }
        self.error.take_if(|_| self.text.is_empty()).map_or(Ok(self.buffer()), Err)
    }

    fn consume(&mut self, count: usize) {
        self.used += count;
    }
}

impl<R: Read> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(buffer).inspect(|&count| self.consume(count))
    }
}
