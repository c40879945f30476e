//! A strategy, with the settings that a course may give it.

use std::fmt;

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use puzzle_solvers::{Heuristic, Solver, Strategy, Textbook, WeightedAStar};

#[derive(Clone, Copy, PartialEq)]
pub struct Method {
    pub strategy: Strategy,
    pub textbook: Option<Textbook>,
}

#[derive(Args)]
pub struct WeightArgs {
    /// For weighted-astar: the weights of depth, estimate and broken adjacencies [default: 1,1.6,0.4]
    #[arg(long, value_name = "G,H,A", value_parser = weights, allow_hyphen_values = true)]
    weights: Option<WeightedAStar>,
}

impl Method {
    /// Each strategy with each of the `heuristics`, if it uses any.
    ///
    /// # Errors
    /// If a setting would change nothing, since results would then be taken for what they are not.
    pub fn all(strategies: &[Strategy], heuristics: &[Heuristic], weights: &WeightArgs) -> Result<Vec<Self>> {
        let is_informed = |strategy: Strategy| Self::from(strategy).heuristic().is_some();
        ensure!(
            heuristics.is_empty() || strategies.iter().copied().any(is_informed),
            "only the solvers astar, weighted-astar, greedy and idastar take a heuristic"
        );
        ensure!(
            weights.weights.is_none() || strategies.contains(&Strategy::WeightedAStar),
            "only the solver weighted-astar takes --weights"
        );
        let mut methods = Vec::new();
        for &strategy in strategies {
            let textbook =
                Textbook::new(strategy).map(|plain| plain.with_weights(weights.weights.unwrap_or_default()));
            if heuristics.is_empty() || !is_informed(strategy) {
                methods.push(Self { strategy, textbook });
                continue;
            }
            let guided = |&heuristic| Self {
                strategy,
                textbook: textbook.map(|plain| plain.with_heuristic(heuristic)),
            };
            methods.extend(heuristics.iter().map(guided));
        }
        Ok(methods)
    }

    pub fn solver(&self) -> &dyn Solver {
        self.textbook.as_ref().map_or(&self.strategy, |textbook| textbook)
    }

    pub fn heuristic(&self) -> Option<Heuristic> {
        self.textbook?.heuristic()
    }
}

impl From<Strategy> for Method {
    fn from(strategy: Strategy) -> Self {
        Self { strategy, textbook: Textbook::new(strategy) }
    }
}

/// The strategy, and its heuristic unless that is the usual one.
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.heuristic().filter(|&heuristic| heuristic != Heuristic::default()) {
            Some(heuristic) => write!(f, "{} with {heuristic}", self.strategy),
            None => self.strategy.fmt(f),
        }
    }
}

pub fn heuristic() -> impl TypedValueParser<Value = Heuristic> {
    let named =
        |name: String| Heuristic::ALL.iter().copied().find(|known| known.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(Heuristic::ALL.iter().map(|heuristic| heuristic.name()))
        .try_map(move |name| named(name).ok_or("no such heuristic"))
}

fn weights(text: &str) -> Result<WeightedAStar, String> {
    let numbers: Result<Vec<f64>, _> = text.split([',', '，']).map(|number| number.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[depth, estimate, adjacency]) => {
            WeightedAStar::new(depth, estimate, adjacency).map_err(|error| error.to_string())
        }
        _ => Err("write three numbers with commas between them, such as 1,2,0".to_owned()),
    }
}
