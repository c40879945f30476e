//! Linear least squares, by the normal equations.

/// Gathers equations in `N` unknowns.
pub struct LeastSquares<const N: usize> {
    matrix: [[f64; N]; N],
    right: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    pub fn new() -> Self {
        Self { matrix: [[0.0; N]; N], right: [0.0; N] }
    }

    /// Asks that the unknowns, times `factors`, add up to `value`.
    pub fn add(&mut self, factors: [f32; N], value: f32, weight: f32) {
        let factors = factors.map(f64::from);
        for ((row, right), &factor) in self.matrix.iter_mut().zip(&mut self.right).zip(&factors) {
            let scale = factor * f64::from(weight);
            row.iter_mut().zip(&factors).for_each(|(entry, other)| *entry += scale * other);
            *right += scale * f64::from(value);
        }
    }

    /// Pulls one unknown towards zero (ridge regression).
    pub fn restrain(&mut self, unknown: usize, weight: f32) {
        self.matrix[unknown][unknown] += f64::from(weight);
    }

    /// The best unknowns, or `None` if the equations leave one open.
    pub fn solve(mut self) -> Option<[f32; N]> {
        // The matrix is symmetric and positive, so Gauss–Jordan elimination needs no pivoting.
        for pivot in 0..N {
            let (row, right) = (self.matrix[pivot], self.right[pivot]);
            if row[pivot].is_nan() || row[pivot] < 1e-9 {
                return None;
            }
            for other in (0..N).filter(|&other| other != pivot) {
                let factor = self.matrix[other][pivot] / row[pivot];
                self.matrix[other].iter_mut().zip(&row).for_each(|(entry, above)| *entry -= factor * above);
                self.right[other] -= factor * right;
            }
        }
        Some(std::array::from_fn(|unknown| (self.right[unknown] / self.matrix[unknown][unknown]) as f32))
    }
}
