//! Placing the tiles of the top row, one after another, and the last two together.

use std::ops::Range;

use super::walk::Yard;
use super::{Manoeuvre, Worksite};
use crate::board::Spot;

/// Moves tiles about a worksite of three rows or more, without disturbing those that are placed.
pub(crate) struct RowBuilder<'a> {
    site: &'a mut Worksite,
}

impl<'a> RowBuilder<'a> {
    pub(crate) fn new(site: &'a mut Worksite) -> Self {
        Self { site }
    }

    /// Places the tiles of these columns; those before them are in place. The last two go together.
    pub(crate) fn place(&mut self, columns: Range<usize>) {
        for x in columns.start..columns.end.min(self.pair() + 1) {
            while self.advance(x).is_some() {}
        }
    }

    /// The column of the first of the last two tiles.
    pub(super) fn pair(&self) -> usize {
        self.site.position().size().width() - 2
    }

    /// Plays one manoeuvre for the tile of column `x`, or for the pair that starts there. `None` if it is home.
    pub(super) fn advance(&mut self, x: usize) -> Option<Manoeuvre> {
        if x < self.pair() {
            return self.walk_home(x);
        }
        let (manoeuvre, _) = self.next_for_pair()?;
        while let Some((_, from)) = self.next_for_pair().filter(|&(next, _)| next == manoeuvre) {
            self.site.slide_from(from);
        }
        // The way to the corner may lead through the tile's own home, and show there what is really needed.
        let first = Spot::new(x, 0);
        let stopped_short = manoeuvre == Manoeuvre::Park && self.site.place_of(first) == first;
        Some(if stopped_short { Manoeuvre::Walk } else { manoeuvre })
    }

    fn walk_home(&mut self, x: usize) -> Option<Manoeuvre> {
        let home = Spot::new(x, 0);
        let yard = Yard { size: self.site.position().size(), locked: x, held: None };
        let is_away = self.site.place_of(home) != home;
        while self.site.place_of(home) != home {
            let leg = yard.pull(self.site.place_of(home), home, self.site.blank());
            self.site.slide_along(leg.spots());
        }
        is_away.then_some(Manoeuvre::Walk)
    }

    /// What the last two tiles call for, and the tile that slides next. The corner is:
    ///
    /// ```text
    /// near        far          <- the homes of `first` and `second`
    /// under_near  under_far
    /// ```
    fn next_for_pair(&self) -> Option<(Manoeuvre, Spot)> {
        let x = self.pair();
        let [near, far, under_near, under_far] =
            [(x, 0), (x + 1, 0), (x, 1), (x + 1, 1)].map(|(x, y)| Spot::new(x, y));
        let (first, second, blank) = (self.site.place_of(near), self.site.place_of(far), self.site.blank());
        let free = Yard { size: self.site.position().size(), locked: x, held: None };
        let holding = Yard { held: Some(first), ..free };
        let pull_second = |to: Spot| holding.pull(second, to, blank).spots()[0];
        let lower_second = || (Manoeuvre::Escape, pull_second(Spot { y: second.y + 1, ..second }));
        Some(match (first == near, first == far) {
            (true, _) if second == far => return None,
            (true, _) if second == under_far && blank == far => (Manoeuvre::Turn, second),
            (true, _) if second == under_near || second == under_far => lower_second(),
            (_, true) if second == under_far && blank == near => (Manoeuvre::Turn, first),
            (_, true) if second == under_far => {
                (Manoeuvre::Turn, holding.approach(second, [near].into_iter(), blank).spots()[0])
            }
            (_, true) if second == near => lower_second(),
            (_, true) if second == under_near && blank == near => (Manoeuvre::Escape, first),
            (_, true) => (Manoeuvre::Follow, pull_second(under_far)),
            _ => (Manoeuvre::Park, free.pull(first, far, blank).spots()[0]),
        })
    }
}
