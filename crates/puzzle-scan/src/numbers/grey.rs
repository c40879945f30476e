//! An image of one channel.

use crate::Image;

pub struct Grey {
    pub width: usize,
    pub levels: Vec<u8>,
}

impl Grey {
    /// The mix of red, green and blue with these weights, which add up to 256.
    pub(crate) fn of(image: &Image, weights: [u16; 3]) -> Self {
        let level =
            |pixel: &[u8; 4]| ((0..3).map(|c| u16::from(pixel[c]) * weights[c]).sum::<u16>() >> 8) as u8;
        Self { width: image.width() as usize, levels: image.pixels().iter().map(level).collect() }
    }

    pub fn height(&self) -> usize {
        self.levels.len() / self.width
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.levels[y * self.width..][..self.width]
    }
}
