//! The connected components of an image at a ladder of thresholds, labelled run by run.

use super::grey::Grey;
use crate::geometry::Rect;

/// The levels of grey between one threshold and the next.
const STEP: u8 = 12;
const THRESHOLDS: usize = (u8::MAX / STEP) as usize;

/// Pixels that touch, all darker or all lighter than a threshold.
#[derive(Clone, Copy)]
pub struct Component {
    pub bounds: Rect,
    pub area: f32,
    pub is_dark: bool,
}

#[derive(Clone, Copy)]
struct Run {
    start: u32,
    end: u32,
    label: u32,
}

/// Labels the image at one threshold, a row at a time.
#[derive(Default)]
struct Labeller {
    /// Where the current row crosses the threshold. It starts dark, so a light row crosses at 0.
    crossings: Vec<u32>,
    /// The dark runs of the row above, and its light runs.
    above: [Vec<Run>; 2],
    spare: Vec<Run>,
    /// A union–find forest of labels.
    parents: Vec<u32>,
    /// By label. Only those of roots are whole.
    components: Vec<Component>,
}

/// For each threshold, the components that pass `keep`.
pub fn components(grey: &Grey, keep: impl Fn(&Component) -> bool) -> Vec<Vec<Component>> {
    let mut labellers: [Labeller; THRESHOLDS] = Default::default();
    let mut rungs = Vec::new();
    for y in 0..grey.height() {
        rungs.clear();
        rungs.extend(grey.row(y).iter().map(|level| level / STEP));
        let mut before = 0;
        for (x, &rung) in rungs.iter().enumerate() {
            if rung != before {
                let crossed = usize::from(rung.min(before))..usize::from(rung.max(before));
                labellers[crossed].iter_mut().for_each(|labeller| labeller.crossings.push(x as u32));
                before = rung;
            }
        }
        labellers.iter_mut().for_each(|labeller| labeller.end_row(y as f32, grey.width as u32));
    }
    let roots = |labeller: Labeller| {
        let labelled = labeller.components.into_iter().zip(labeller.parents).zip(0..);
        labelled
            .filter(|((found, parent), label)| parent == label && keep(found))
            .map(|((found, _), _)| found)
            .collect()
    };
    labellers.into_iter().map(roots).collect()
}

impl Labeller {
    fn end_row(&mut self, y: f32, width: u32) {
        self.crossings.push(width);
        for shade in 0..2 {
            let (above, mut runs) = (std::mem::take(&mut self.above[shade]), std::mem::take(&mut self.spare));
            runs.clear();
            let mut first = 0;
            for index in (shade..self.crossings.len()).step_by(2) {
                let (start, end) =
                    (index.checked_sub(1).map_or(0, |at| self.crossings[at]), self.crossings[index]);
                if start == end {
                    continue;
                }
                // Runs that meet at a corner touch, which holds thin slanted strokes together.
                first += above[first..].iter().take_while(|run| run.end < start).count();
                let touching = above[first..].iter().take_while(|run| run.start <= end).map(|run| run.label);
                let bounds = Rect { left: start as f32, top: y, right: end as f32, bottom: y + 1.0 };
                let run = Component { bounds, area: bounds.width(), is_dark: shade == 0 };
                runs.push(Run { start, end, label: self.label(run, touching) });
            }
            (self.above[shade], self.spare) = (runs, above);
        }
        self.crossings.clear();
    }

    /// Joins a run and the components that it touches into one.
    fn label(&mut self, run: Component, mut touching: impl Iterator<Item = u32>) -> u32 {
        let Some(first) = touching.next() else {
            self.parents.push(self.parents.len() as u32);
            self.components.push(run);
            return self.parents.len() as u32 - 1;
        };
        let root = self.root(first);
        self.grow(root, run);
        for other in touching {
            let other = self.root(other);
            if other != root {
                self.parents[other as usize] = root;
                self.grow(root, self.components[other as usize]);
            }
        }
        root
    }

    fn grow(&mut self, root: u32, part: Component) {
        let whole = &mut self.components[root as usize];
        (whole.bounds, whole.area) = (whole.bounds.union(part.bounds), whole.area + part.area);
    }

    fn root(&mut self, mut label: u32) -> u32 {
        while self.parents[label as usize] != label {
            let grandparent = self.parents[self.parents[label as usize] as usize];
            self.parents[label as usize] = grandparent;
            label = grandparent;
        }
        label
    }
}
