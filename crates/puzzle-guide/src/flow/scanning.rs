//! From images to a draft.

use puzzle_core::Size;
use puzzle_scan::{Grid, Kind, Point, ScanError};

use super::{Guide, Role, Screenshot, State, Step, Waiting};
use crate::draft::Draft;
use crate::words::{Key, Phrase};
use crate::{Bitmap, Request, Scan, Work};

/// Where no board was found, the corners begin this share of each side in from the image's.
const FIRST_MARGIN: f32 = 0.15;

impl Guide {
    pub(super) fn take_image(&mut self, role: Role, image: Bitmap) {
        let State { screenshot, draft, .. } = &self.state;
        let pieces = draft.as_ref().filter(|draft| draft.is_picture() && role == Role::Picture);
        let Some(draft) = pieces else { return self.scan(image, None) };
        let (screenshot, grid) = match screenshot {
            Some(Screenshot { image, grid, is_placed, cells }) if !cells.is_empty() => {
                (image.clone(), is_placed.then_some(*grid))
            }
            _ => {
                let board = draft.assembled(&draft.board);
                let grid = inset_grid(&board, draft.size(), 0.0);
                (board, Some(grid))
            }
        };
        let work = Work::Scan { screenshot, picture: Some(image), grid, likely_size: Some(draft.size()) };
        self.ask(work, Role::Picture, Key::GuideMatching);
    }

    pub(super) fn scan_between_corners(&mut self) {
        if let Some(screenshot) = &self.state.screenshot {
            self.scan(screenshot.image.clone(), Some(screenshot.grid));
        }
    }

    /// Pieces that were arranged by hand serve as their own finished picture.
    fn scan(&mut self, screenshot: Bitmap, grid: Option<Grid>) {
        let State { picture, draft, is_begun, .. } = &self.state;
        let pieces = draft.as_ref().filter(|draft| *is_begun && draft.is_picture());
        let picture = picture.clone().or_else(|| pieces.map(|draft| draft.assembled(&draft.goal)));
        let work = Work::Scan { screenshot, picture, grid, likely_size: pieces.map(Draft::size) };
        self.ask(work, Role::Screenshot, Key::GuideReading);
    }

    pub(super) fn take_scan(&mut self, scanned: Result<Scan, ScanError>) {
        let Some(Waiting { request: Request { work, .. }, role, .. }) = self.waiting.take() else { return };
        let Work::Scan { screenshot: image, picture, grid, .. } = work else { return };
        let drafted = scanned.and_then(|scan| Ok((Draft::of_scan(&scan).ok_or(ScanError::NoBoard)?, scan)));
        let is_matched = drafted.as_ref().is_ok_and(|(_, scan)| scan.kind == Some(Kind::Picture));
        let is_under_way =
            self.state.is_begun && self.state.draft.as_ref().is_some_and(|draft| !draft.is_solved());
        match drafted {
            _ if role == Role::Picture && !is_matched => self.fault = Some(Key::GuideWrongPicture.into()),
            Ok((_, Scan { grid, kind: None, .. })) if is_under_way => {
                self.ask_for_corners(image, grid, Key::GuideOtherTiles.into());
            }
            Ok((draft, Scan { grid: found, cells, kind, .. })) => {
                let screenshot = Screenshot { image, grid: found, is_placed: grid.is_some(), cells };
                let may_be_same = role == Role::Screenshot && kind.is_some();
                self.take_draft(draft, screenshot, picture.filter(|_| is_matched), may_be_same);
            }
            Err(error) => {
                let size = self.state.draft.as_ref().map(Draft::size).filter(|&size| is_readable(size));
                let grid = grid.unwrap_or_else(|| inset_grid(&image, size.unwrap_or_default(), FIRST_MARGIN));
                self.ask_for_corners(image, grid, Phrase::from(&error));
            }
        }
    }

    /// The puzzle in hand stays as it is until the image has been read.
    fn ask_for_corners(&mut self, image: Bitmap, grid: Grid, why: Phrase) {
        self.state.screenshot = Some(Screenshot { image, grid, is_placed: true, cells: Vec::new() });
        self.go(Step::Corners);
        self.fault = Some(why);
    }

    /// After a slip, a reading that is sure needs no confirming.
    fn take_draft(
        &mut self,
        mut draft: Draft,
        screenshot: Screenshot,
        picture: Option<Bitmap>,
        may_be_same: bool,
    ) {
        let earlier = self.state.draft.as_ref().filter(|_| self.state.is_begun && may_be_same);
        let is_begun = earlier.is_some_and(|earlier| draft.inherit(earlier));
        let is_sure = draft.doubtful.is_empty();
        let step = if draft.is_picture() { Step::Goal } else { Step::Check };
        self.replace(State {
            step,
            screenshot: Some(screenshot),
            picture,
            draft: Some(draft),
            is_begun,
            ..State::default()
        });
        if is_begun && is_sure {
            self.go(Step::Follow);
        }
    }

    pub(super) fn move_corner(&mut self, corner: usize, to: Point) {
        let Some(Screenshot { image, grid, .. }) = self.placing() else { return };
        if let Some(corner) = grid.corners.get_mut(corner).filter(|_| to.x.is_finite() && to.y.is_finite()) {
            *corner =
                Point::new(to.x.clamp(0.0, image.width() as f32), to.y.clamp(0.0, image.height() as f32));
        }
    }

    pub(super) fn resize_grid(&mut self, size: Size) {
        if !is_readable(size) {
            self.fault = Some(Phrase::from(&ScanError::TooManyCells));
        } else if let Some(screenshot) = self.placing() {
            screenshot.grid.size = size;
        }
    }

    fn placing(&mut self) -> Option<&mut Screenshot> {
        self.state.screenshot.as_mut().filter(|_| self.state.step == Step::Corners && self.waiting.is_none())
    }
}

pub(super) fn is_readable(size: Size) -> bool {
    size.width().max(size.height()) <= puzzle_scan::MAX_SIDE
}

fn inset_grid(image: &Bitmap, size: Size, margin: f32) -> Grid {
    let (near, far) = (margin, 1.0 - margin);
    let place = |(x, y): (f32, f32)| Point::new(x * image.width() as f32, y * image.height() as f32);
    Grid { size, corners: [(near, near), (far, near), (far, far), (near, far)].map(place) }
}
