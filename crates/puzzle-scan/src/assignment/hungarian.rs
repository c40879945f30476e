//! The assignment problem, by shortest augmenting paths (Kuhn, 1955; Jonker and Volgenant, 1987).

/// The column of each row in a cheapest assignment. The matrix is square, and its costs are finite.
pub fn cheapest(costs: &[Vec<f32>]) -> Vec<usize> {
    let count = costs.len();
    let (mut prices, mut owners) = (vec![0.0_f32; count], vec![None::<usize>; count]);
    let mut columns = vec![0; count];
    for start in 0..count {
        let mut distances: Vec<f32> =
            costs[start].iter().zip(&prices).map(|(cost, price)| cost - price).collect();
        let (mut reached_from, mut open) = (vec![start; count], (0..count).collect::<Vec<_>>());
        let mut closed = Vec::new();
        let mut end = loop {
            let nearest = (0..open.len()).min_by(|&a, &b| distances[open[a]].total_cmp(&distances[open[b]]));
            let column = open.swap_remove(nearest.expect("a column is free while a row is"));
            let Some(row) = owners[column] else { break column };
            closed.push(column);
            let base = distances[column] - (costs[row][column] - prices[column]);
            for &next in &open {
                let distance = base + costs[row][next] - prices[next];
                if distance < distances[next] {
                    (distances[next], reached_from[next]) = (distance, row);
                }
            }
        };
        for column in closed {
            prices[column] += distances[column] - distances[end];
        }
        loop {
            let row = reached_from[end];
            owners[end] = Some(row);
            std::mem::swap(&mut columns[row], &mut end);
            if row == start {
                break;
            }
        }
    }
    columns
}

/// For each row and column, how much dearer the cheapest assignment is that pairs them.
pub fn regrets(costs: &[Vec<f32>], columns: &[usize]) -> Vec<Vec<f32>> {
    // Floyd–Warshall over the columns: a step from one to another moves the first one's row there.
    let mut paths = vec![Vec::new(); costs.len()];
    for (row, &column) in costs.iter().zip(columns) {
        // The small toll keeps rounding errors from adding up to a negative cycle.
        paths[column] = row.iter().map(|cost| cost - row[column] + 1e-4).collect::<Vec<f32>>();
    }
    for via in 0..costs.len() {
        let onward = paths[via].clone();
        for path in &mut paths {
            let first = path[via];
            path.iter_mut().zip(&onward).for_each(|(whole, rest)| *whole = whole.min(first + rest));
        }
    }
    let regrets = |(row, &own): (&Vec<f32>, &usize)| {
        row.iter().zip(&paths).map(|(cost, path)| (cost - row[own] + path[own]).max(0.0)).collect()
    };
    costs.iter().zip(columns).map(regrets).collect()
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn permutations(count: usize) -> Vec<Vec<usize>> {
        let Some(last) = count.checked_sub(1) else { return vec![vec![]] };
        let grown =
            |short: Vec<usize>| (0..count).map(move |at| [&short[..at], &[last], &short[at..]].concat());
        permutations(last).into_iter().flat_map(grown).collect()
    }

    #[test]
    fn costs_and_regrets_agree_with_trying_every_assignment() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for count in (1..=6).cycle().take(120) {
            let mut row = |_| (0..count).map(|_| random.random_range(-3..9) as f32).collect();
            let costs: Vec<Vec<f32>> = (0..count).map(&mut row).collect();
            let total = |columns: &Vec<usize>| costs.iter().zip(columns).map(|(row, &c)| row[c]).sum::<f32>();
            let (all, columns) = (permutations(count), cheapest(&costs));
            assert!(all.contains(&columns));
            for (row, regrets) in regrets(&costs, &columns).into_iter().enumerate() {
                for (column, regret) in regrets.into_iter().enumerate() {
                    let best =
                        all.iter().filter(|other| other[row] == column).map(total).fold(99.0, f32::min);
                    assert!((best - total(&columns) - regret).abs() < 0.01, "{costs:?}");
                }
            }
        }
    }
}
