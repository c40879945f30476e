//! A small convolutional network that reads a whole number at once, so digits that touch need no splitting.
//!
//! `cargo xtask digits` trains it on rendered open fonts.

use std::ops::Range;
use std::sync::LazyLock;

use super::patch::{HEIGHT, WIDTH};

/// Every layer has a multiple of this many outputs, which then stay in registers.
const LANES: usize = 24;

/// The outputs for the hundreds (0 or 1), the tens and the units.
pub const HEADS: [Range<usize>; 3] = [0..2, 2..13, 13..24];
/// Among the tens: the number has one digit. Among the units: this is no number.
pub const NO_DIGIT: usize = 10;

/// A convolution with no padding. One whose kernel covers its input is a dense layer.
#[derive(Clone, Copy)]
pub struct Layer {
    /// Columns, rows and channels.
    input: [usize; 3],
    /// Columns and rows.
    kernel: [usize; 2],
    stride: usize,
    pub outputs: usize,
}

pub const LAYERS: [Layer; 5] = [
    Layer { input: [WIDTH, HEIGHT, 1], kernel: [4, 4], stride: 2, outputs: 24 },
    Layer { input: [13, 9, 24], kernel: [3, 3], stride: 2, outputs: 48 },
    Layer { input: [6, 4, 48], kernel: [3, 3], stride: 1, outputs: 48 },
    Layer { input: [4, 2, 48], kernel: [4, 2], stride: 1, outputs: 96 },
    Layer { input: [1, 1, 96], kernel: [1, 1], stride: 1, outputs: 24 },
];

impl Layer {
    /// The inputs that one output sees.
    pub fn fan_in(&self) -> usize {
        self.kernel[0] * self.kernel[1] * self.input[2]
    }

    /// The weights: a row for each input, and then one of biases.
    pub fn weights(&self) -> usize {
        (self.fan_in() + 1) * self.outputs
    }

    /// For each place of the kernel, the stretches of the input under its rows.
    pub fn windows(self) -> impl Iterator<Item = impl Iterator<Item = Range<usize>> + Clone> {
        let Self { input: [width, height, channels], kernel: [columns, rows], stride, .. } = self;
        let window = move |x: usize, y: usize| {
            (y..y + rows).map(move |y| (y * width + x) * channels..(y * width + x + columns) * channels)
        };
        let row = move |y: usize| (0..=width - columns).step_by(stride).map(move |x| window(x, y));
        (0..=height - rows).step_by(stride).flat_map(row)
    }

    fn apply(&self, weights: &[f32], input: &[f32]) -> Vec<f32> {
        let (weights, blocks) = (weights.as_chunks::<LANES>().0, self.outputs / LANES);
        let (mut output, mut seen) = (Vec::new(), Vec::with_capacity(self.fan_in() + 1));
        for window in self.windows() {
            seen.clear();
            window.for_each(|stretch| seen.extend_from_slice(&input[stretch]));
            seen.push(1.0);
            for block in 0..blocks {
                let mut sums = [0.0; LANES];
                for (value, row) in seen.iter().zip(weights.chunks_exact(blocks)) {
                    sums.iter_mut().zip(&row[block]).for_each(|(sum, weight)| *sum += value * weight);
                }
                output.extend(sums);
            }
        }
        output
    }
}

pub struct Network {
    /// By layer.
    pub weights: Vec<Vec<f32>>,
}

static SHIPPED: LazyLock<Network> = LazyLock::new(|| Network::decode(include_bytes!("weights.bin")));

impl Network {
    /// Reads each layer as a scale (a little-endian `f32`) and then a signed byte for each weight.
    pub fn decode(mut bytes: &[u8]) -> Self {
        let layer = |layer: &Layer| {
            let (scale, rest) = bytes.split_first_chunk().expect("the weights are whole");
            let weights;
            (weights, bytes) = rest.split_at(layer.weights());
            weights.iter().map(|&weight| f32::from(weight as i8) * f32::from_le_bytes(*scale)).collect()
        };
        Self { weights: LAYERS.iter().map(layer).collect() }
    }

    /// The patch, the output of each hidden layer, and last the logits.
    pub fn activations(&self, patch: Vec<f32>) -> Vec<Vec<f32>> {
        let mut activations = vec![patch];
        for (index, (layer, weights)) in LAYERS.iter().zip(&self.weights).enumerate() {
            let mut output = layer.apply(weights, &activations[index]);
            if index + 1 < LAYERS.len() {
                output.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            activations.push(output);
        }
        activations
    }
}

/// Turns each head's logits into probabilities.
pub fn softmax(logits: &mut [f32]) {
    for head in HEADS {
        let head = &mut logits[head];
        let top = head.iter().copied().fold(f32::MIN, f32::max);
        head.iter_mut().for_each(|logit| *logit = (*logit - top).exp());
        let sum: f32 = head.iter().sum();
        head.iter_mut().for_each(|value| *value /= sum);
    }
}

/// What the network makes of a patch.
#[derive(Clone)]
pub struct Digits(Vec<f32>);

impl Digits {
    pub fn of(patch: Vec<f32>) -> Self {
        let mut outputs = SHIPPED.activations(patch).swap_remove(LAYERS.len());
        softmax(&mut outputs);
        Self(outputs)
    }

    /// The probability that the patch shows this number, which is below 200.
    pub fn probability(&self, number: usize) -> f32 {
        let [hundreds, tens, units] = HEADS.map(|head| &self.0[head]);
        let unpadded = if number < 10 { tens[NO_DIGIT] } else { 0.0 };
        hundreds[number / 100] * (tens[number / 10 % 10] + unpadded) * units[number % 10]
    }

    /// The probability that the patch shows no number.
    pub fn other(&self) -> f32 {
        self.0[HEADS[2].start + NO_DIGIT]
    }
}
