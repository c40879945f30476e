//! Backpropagation, and Adam with decoupled weight decay (Loshchilov and Hutter, 2019).

use puzzle_scan::internals::{HEADS, LAYERS, Layer, Network, softmax};
use rand::RngExt;

use super::Random;
use super::samples::Sample;

const DECAY: f32 = 0.05;

pub struct Trainer {
    network: Network,
    /// These three are shaped like the weights.
    gradients: Vec<Vec<f32>>,
    means: Vec<Vec<f32>>,
    squares: Vec<Vec<f32>>,
}

impl Trainer {
    pub fn new(random: &mut Random) -> Self {
        let initial = |layer: &Layer| {
            let bound = (6.0 / layer.fan_in() as f32).sqrt();
            let weights = (0..layer.fan_in() * layer.outputs).map(|_| random.random_range(-bound..bound));
            weights.chain(vec![0.0; layer.outputs]).collect()
        };
        let zeros = || LAYERS.iter().map(|layer| vec![0.0; layer.weights()]).collect();
        let network = Network { weights: LAYERS.iter().map(initial).collect() };
        Self { network, gradients: zeros(), means: zeros(), squares: zeros() }
    }

    /// Adds a sample's gradient to the batch, and returns its cross-entropy.
    pub fn learn(&mut self, sample: Sample) -> f32 {
        let mut activations = self.network.activations(sample.patch);
        let (mut slopes, mut loss) = (activations.swap_remove(LAYERS.len()), 0.0);
        softmax(&mut slopes);
        for (head, label) in HEADS.into_iter().zip(sample.labels) {
            let head = &mut slopes[head];
            if let Some(label) = label {
                loss -= head[label].max(1e-12).ln();
                head[label] -= 1.0;
            } else {
                head.fill(0.0);
            }
        }
        // Most samples are soon easy, and the tiny slopes that they leave would be slow and teach nothing.
        if loss > 1e-3 {
            slopes.iter_mut().filter(|slope| slope.abs() < 1e-7).for_each(|slope| *slope = 0.0);
            for (layer, input) in activations.iter().enumerate().rev() {
                slopes = self.backward(layer, input, &slopes);
            }
        }
        loss
    }

    /// From the slopes of a layer's outputs to those of its inputs, through the rectifier before it.
    fn backward(&mut self, index: usize, input: &[f32], slopes: &[f32]) -> Vec<f32> {
        let (layer, mut before) = (LAYERS[index], vec![0.0; input.len()]);
        let (gradients, biases) = self.gradients[index].split_at_mut(layer.fan_in() * layer.outputs);
        for (window, slopes) in layer.windows().zip(slopes.chunks_exact(layer.outputs)) {
            add(biases, slopes, 1.0);
            let weights = self.network.weights[index].chunks_exact(layer.outputs);
            let rows = gradients.chunks_exact_mut(layer.outputs).zip(weights);
            for (at, (gradients, weights)) in window.flatten().zip(rows).filter(|&(at, _)| input[at] != 0.0) {
                add(gradients, slopes, input[at]);
                before[at] += dot(weights, slopes);
            }
        }
        before
    }

    /// Moves the weights against the batch's gradient.
    pub fn step(&mut self, rate: f32) {
        for layer in 0..LAYERS.len() {
            let moments = self.means[layer].iter_mut().zip(&mut self.squares[layer]);
            let weights = self.network.weights[layer].iter_mut().zip(&mut self.gradients[layer]);
            for ((weight, gradient), (mean, square)) in weights.zip(moments) {
                // The small addition keeps the moments of a dead unit from becoming subnormal, which is slow.
                let gradient = std::mem::take(gradient) + 1e-12;
                *mean += 0.1 * (gradient - *mean);
                *square += 0.005 * (gradient * gradient - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
            }
        }
    }

    /// The weights as `Network::decode` reads them.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for weights in &self.network.weights {
            let scale = weights.iter().fold(0.0, |most: f32, weight| most.max(weight.abs())) / 127.0;
            bytes.extend(scale.to_le_bytes());
            bytes.extend(weights.iter().map(|weight| (weight / scale).round() as i8 as u8));
        }
        bytes
    }
}

fn add(sums: &mut [f32], values: &[f32], factor: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

/// In eight sums, so that it is vectorised.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut random = Random::seed_from_u64(3);
        let mut trainer = Trainer::new(&mut random);
        let patch: Vec<f32> = (0..28 * 20).map(|_| random.random()).collect();
        let sample = || Sample { patch: patch.clone(), labels: [Some(0), None, Some(7)] };
        let loss = trainer.learn(sample());
        for (layer, gradients) in trainer.gradients.clone().into_iter().enumerate() {
            let (at, slope) = gradients.into_iter().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            trainer.network.weights[layer][at] += 1e-3;
            let measured = (trainer.learn(sample()) - loss) / 1e-3;
            trainer.network.weights[layer][at] -= 1e-3;
            assert!((measured / slope - 1.0).abs() < 0.1, "layer {layer}: {measured} against {slope}");
        }
    }
}
