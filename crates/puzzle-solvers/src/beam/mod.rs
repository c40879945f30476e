use crate::{Search, Solution, SolveError, human};
pub(crate) fn search(search: &Search<'_>) -> Result<Solution, SolveError> {
    human::search(search)
}
