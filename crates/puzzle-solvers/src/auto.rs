use crate::{Search, Solution, SolveError, human, optimal};
pub(crate) fn search(search: &Search<'_>) -> Result<Solution, SolveError> {
    match optimal::search(&search.for_share(0.9)) {
        Err(SolveError::OutOfTime { .. }) => human::search(&search.without_deadline()),
        other => other,
    }
}
