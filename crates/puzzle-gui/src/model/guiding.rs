//! "Solve my puzzle": the guide, the thread that does its slow work, and what it shows.

use std::time::Instant;

use puzzle_core::play::Run;
use puzzle_core::{BLANK, Board, Face, Tile};
use puzzle_guide::view::{BoardView, Content, View};
use puzzle_guide::{Action, Bitmap, Follow, Guide, Reply};

use super::Env;
use super::job::Job;
use super::motion::{FRAME, Motion, SLIDE_TIME};

pub struct Guiding {
    guide: Guide,
    /// The id of the request that is being worked on. The job's last report is empty.
    work: Option<(u64, Job<Option<Reply>>)>,
    pub view: View,
    pub board: Option<Tiles>,
    pub beside: Option<Tiles>,
    motion: Option<Motion>,
}

/// One of the view's boards, by tile, as boards are drawn.
pub struct Tiles {
    pub board: Board,
    /// [`Face::BLANK`] where there is nothing to read.
    pub labels: Vec<Face>,
    /// Empty unless the tiles are pieces of an image.
    pub pieces: Vec<Bitmap>,
}

impl Guiding {
    pub fn new(guide: Guide) -> Self {
        Self { view: guide.view(), guide, work: None, board: None, beside: None, motion: None }
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    pub fn act(&mut self, action: Action, env: Env<'_>) {
        let place =
            |guide: &Guide| guide.follow().map(|follow| (follow.done(), Follow::board(follow).blank()));
        let before = place(&self.guide);
        self.change(|guide| guide.act(action), env);
        // The tiles that slid now reach from the blank to where it was.
        let step = before
            .zip(place(&self.guide))
            .filter(|(from, to)| from.0.abs_diff(to.0) == 1 && env.settings.animate);
        self.motion = step.map(|((_, end), _)| Motion::new(Run { end, share: 1.0 }, env.now, SLIDE_TIME));
    }

    /// Changes the guide, starts whatever work it then wants, and cancels any other.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Guide) -> T, env: Env<'_>) -> T {
        let outcome = change(&mut self.guide);
        let request = self.guide.request();
        if request.map(|request| request.id) != self.work.as_ref().map(|&(id, _)| id) {
            let context = env.context();
            self.work = request.cloned().map(|request| {
                let id = request.id;
                let job = env.spawn(move |reporter| {
                    let replies = reporter.clone();
                    request.run(&reporter.watch(context, |_| None), move |reply| replies.send(Some(reply)));
                    None
                });
                (id, job)
            });
        }
        self.view = self.guide.view();
        [self.board, self.beside] =
            [&self.view.board, &self.view.beside].map(|view| view.as_ref().map(Tiles::of));
        outcome
    }

    pub fn tick(&mut self, env: Env<'_>) {
        let replies: Vec<Reply> = self.work.iter().flat_map(|(_, job)| job.reports()).flatten().collect();
        if !replies.is_empty() {
            self.change(|guide| replies.into_iter().for_each(|reply| guide.receive(reply)), env);
        }
    }

    pub fn moving(&self, now: Instant) -> Option<Run> {
        self.motion?.at(now)
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.moving(now).map(|_| now + FRAME)
    }
}

impl Tiles {
    fn of(view: &BoardView) -> Self {
        let board = Board::new(view.size, view.cells.iter().map(|cell| cell.tile).collect::<Vec<_>>());
        // Cells that have no tiles of their own are numbered around the first gap, or the last cell.
        let board = board.unwrap_or_else(|_| {
            let mut tiles: Vec<Tile> = (1..view.size.cells() as Tile).collect();
            tiles.insert(
                view.cells.iter().position(|cell| cell.content == Content::Blank).unwrap_or(tiles.len()),
                BLANK,
            );
            Board::new(view.size, tiles).expect("each number is there once")
        });
        let contents: Vec<&Content> =
            board.cells_by_tile().into_iter().map(|cell| &view.cells[cell].content).collect();
        let label =
            |content: &&Content| if let Content::Face(face) = content { face.clone() } else { Face::BLANK };
        let piece =
            |content: &&Content| if let Content::Piece(piece) = content { Some(piece.clone()) } else { None };
        let mut pieces: Vec<Bitmap> = contents.iter().filter_map(piece).collect();
        // A gap has no piece, and any will do to hold its place.
        if pieces.len() + 1 == contents.len() {
            pieces.insert(0, pieces[0].clone());
        }
        Self { labels: contents.iter().map(label).collect(), pieces, board }
    }
}
