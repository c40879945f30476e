//! Straight edges that run down an image. Those that run across are found in its transpose.

use crate::Image;

/// An edge is judged over this many rows at once, in which texture and noise cancel out.
const BLOCK: usize = 6;
/// How many lines are kept.
const MOST_LINES: usize = 56;
/// What the border of the image counts for: a board may have been cropped to it.
const BORDER: f32 = 0.6;

/// Line `x` lies between the pixels `x - 1` and `x`.
pub struct Lines {
    /// By line, then by block: how clear the edge is, from 0 to 1, summed from the top.
    exact_sums: Vec<Vec<f32>>,
    /// The same with a pixel of slack to either side.
    sums: Vec<Vec<f32>>,
    /// By line: a bit for each block with an edge.
    bits: Vec<Vec<u64>>,
    /// The lines with the longest edges, from the left.
    pub strongest: Vec<f32>,
}

impl Lines {
    pub fn of(image: &Image) -> Self {
        let rows: Vec<&[[u8; 4]]> = image.rows().collect();
        let blocks: Vec<Vec<f32>> = rows.chunks(BLOCK).map(edges).collect();
        let width = image.width() as usize;
        let sharp: Vec<Vec<f32>> =
            (0..=width).map(|x| blocks.iter().map(|block| block[x]).collect()).collect();
        let with_slack = |x: usize| -> Vec<f32> {
            let near = sharp[x.saturating_sub(1)].iter().zip(&sharp[x]).zip(&sharp[(x + 1).min(width)]);
            near.map(|((left, own), right)| left.max(*own).max(*right)).collect()
        };
        let slack: Vec<Vec<f32>> = (0..=width).map(with_slack).collect();
        let word = |edges: &[f32]| edges.iter().fold(0, |word, &edge| word << 1 | u64::from(edge > 0.5));
        Self {
            strongest: strongest(&sharp),
            bits: slack.iter().map(|edges| edges.chunks(64).map(word).collect()).collect(),
            exact_sums: sharp.into_iter().map(running_sums).collect(),
            sums: slack.into_iter().map(running_sums).collect(),
        }
    }

    /// The share of line `x`, between two heights, that is an edge.
    pub fn coverage(&self, x: f32, from: f32, to: f32) -> f32 {
        self.sums.get(nearest(x)).map_or(0.0, |sums| mean(sums, from, to))
    }

    /// As [`coverage`](Self::coverage), with no slack.
    pub fn exact_coverage(&self, x: f32, from: f32, to: f32) -> f32 {
        self.exact_sums.get(nearest(x)).map_or(0.0, |sums| mean(sums, from, to))
    }

    /// The best [`coverage`](Self::coverage) within `reach` of line `x`.
    pub fn coverage_near(&self, x: f32, reach: f32, from: f32, to: f32) -> f32 {
        (-reach as i32..=reach as i32).map(|by| self.coverage(x + by as f32, from, to)).fold(0.0, f32::max)
    }

    /// The number of blocks in which all three lines have an edge.
    pub fn shared(&self, lines: [f32; 3]) -> u32 {
        let [Some(a), Some(b), Some(c)] = lines.map(|x| self.bits.get(nearest(x))) else { return 0 };
        a.iter().zip(b).zip(c).map(|((a, b), c)| (a & b & c).count_ones()).sum()
    }

    /// The width of the image.
    pub fn extent(&self) -> f32 {
        self.sums.len() as f32 - 1.0
    }
}

/// Out of range to the left of the image.
fn nearest(x: f32) -> usize {
    if x < -1.0 { usize::MAX } else { (x + 0.5) as usize }
}

fn running_sums(edges: Vec<f32>) -> Vec<f32> {
    let add = |sum: &mut f32, edge: f32| {
        *sum += edge;
        Some(*sum)
    };
    [0.0].into_iter().chain(edges).scan(0.0, add).collect()
}

/// The mean of a line's blocks between two heights, from their running sums.
fn mean(sums: &[f32], from: f32, to: f32) -> f32 {
    let [from, to] = [from, to].map(|y| (y / BLOCK as f32 + 0.5) as usize);
    let sum = |block: usize| sums[block.min(sums.len() - 1)];
    (sum(to) - sum(from)) / to.saturating_sub(from).max(1) as f32
}

/// How clear an edge each line has in these rows.
fn edges(rows: &[&[[u8; 4]]]) -> Vec<f32> {
    let width = rows[0].len();
    let (mut totals, mut changes) = (vec![0_u16; 4 * width], vec![0_u16; 4 * width]);
    for (row, above) in rows.iter().zip([rows[0]].iter().chain(rows)) {
        let levels = row.as_flattened().iter().zip(above.as_flattened());
        for ((total, change), (&level, &above)) in totals.iter_mut().zip(&mut changes).zip(levels) {
            *total += u16::from(level);
            *change += u16::from(level.abs_diff(above));
        }
    }
    let mean = |[red, green, blue]: [u16; 3]| f32::from(red.max(green).max(blue)) / rows.len() as f32;
    let textures: Vec<f32> = changes.as_chunks::<4>().0.iter().map(|c| mean([c[0], c[1], c[2]])).collect();
    let step = |pair: &[[u16; 4]]| mean([0, 1, 2].map(|channel| pair[0][channel].abs_diff(pair[1][channel])));
    let steps: Vec<f32> =
        [0.0].into_iter().chain(totals.as_chunks::<4>().0.windows(2).map(step)).chain([0.0]).collect();
    let edge = |x: usize| {
        // A smooth gradient is no edge, and neither is a step that is no greater than the texture beside it.
        let slope = steps[x.saturating_sub(3)].min(steps[(x + 3).min(width)]);
        let texture = (textures[x - 1] + textures[x]) / 2.0;
        let step = (steps[x] - slope - texture - 1.0).max(0.0);
        // The faint borders of JPEG's blocks count for less than any line that was drawn.
        (1.1 * step / (step + 3.0 + texture)).min(1.0)
    };
    [BORDER].into_iter().chain((1..width).map(edge)).chain([BORDER]).collect()
}

fn strongest(sharp: &[Vec<f32>]) -> Vec<f32> {
    // Only edges that go on for several blocks count, which leaves out text.
    let length = |edges: &Vec<f32>| edges.windows(4).map(|run| run.iter().product::<f32>()).sum();
    let lengths: Vec<f32> = sharp.iter().map(length).collect();
    let last = lengths.len() - 1;
    let is_peak =
        |&x: &usize| lengths[x] > 1.0 && lengths[x] > lengths[x - 1] && lengths[x] >= lengths[x + 1];
    let mut peaks: Vec<usize> = (1..last).filter(is_peak).collect();
    peaks.sort_by(|&a, &b| lengths[b].total_cmp(&lengths[a]));
    peaks.truncate(MOST_LINES);
    peaks.extend([0, last]);
    peaks.sort_unstable();
    peaks.into_iter().map(|x| x as f32).collect()
}
