//! The controls along the top, and under them a pane for each search.

use iced::widget::{Column, Row, column, container, responsive, row, space, text};
use iced::{Center, Element, Fill, Shrink};
use puzzle_core::Metric;
use puzzle_solvers::{Heuristic, SearchNode, Strategy};

use super::diagram::{Card, Diagram, Shelf};
use super::experiment::{End, Snapshot};
use super::tree::MOST_NODES;
use super::{Choice, Lab, Message, SEARCHES, Subject, WEIGHT};
use crate::i18n::{Key, Phrase, phrase};
use crate::model::{Command, Seek};
use crate::screen::parts::Look;
use crate::widget::board::{BoardView, Scene};
use crate::widget::controls::{self, GAP, Kind};
use crate::widget::fonts::BOLD;

const DISTANCES: [usize; 8] = [4, 8, 12, 16, 20, 24, 28, 31];
const LISTS_WIDTH: f32 = 264.0;
const DEPTH_LIMITS: usize = 40;
const HEURISTICS: [(Heuristic, Key); 3] = [
    (Heuristic::Misplaced, Key::HeuristicMisplaced),
    (Heuristic::Manhattan, Key::HeuristicManhattan),
    (Heuristic::Conflicts, Key::HeuristicConflicts),
];

pub fn view<'a>(lab: &'a Lab, look: Look) -> Element<'a, Message> {
    responsive(move |window| {
        let is_roomy = window.height > 560.0;
        let panes = lab.searches.iter().enumerate().map(|(place, &choice)| {
            let shown = lab.snapshots().get(place).map(|shown| pane(lab, place, shown, is_roomy, look));
            column![menus(place, choice, look), shown].spacing(6).width(Fill).into()
        });
        let page = column![toolbar(lab, window.width, look), Row::with_children(panes).spacing(GAP * 1.5)]
            .spacing(GAP);
        container(page).padding(if is_roomy { 16 } else { 10 }).into()
    })
    .into()
}

fn toolbar<'a>(lab: &Lab, width: f32, look: Look) -> Row<'a, Message> {
    let button = |name: Key, kind: Kind, is_enabled: bool, command: Command| {
        container(controls::button(look.say(name), kind, is_enabled.then_some(Message::Command(command))))
            .width(54)
    };
    let boards = DISTANCES.map(|moves| {
        (look.say(phrase!(LabDistance, moves = tiles_moved(moves, look))), Subject::AtDistance(moves))
    });
    let game = lab.game.as_ref().map(|_| (look.say(Key::LabGame), Subject::Game));
    let is_pair = lab.searches.len() > 1;
    let pair = if is_pair { Kind::Chosen } else { Kind::Plain };
    row![
        button(Key::LabStep, Kind::Primary, !lab.has_ended(), Command::Seek(Seek::Step(1))),
        button(
            if lab.due.is_some() { Key::Pause } else { Key::LabRun },
            Kind::Plain,
            !lab.has_ended(),
            Command::StartOrPause
        ),
        button(Key::LabReset, Kind::Plain, lab.expanded() > 0, Command::Restart),
        space().width(4),
        container(controls::menu(boards.into_iter().chain(game), &lab.subject, Message::Subject))
            .width((width - 460.0).clamp(0.0, 220.0)),
        controls::square("↻", (lab.subject != Subject::Game).then_some(Message::Subject(lab.subject))),
        space::horizontal(),
        controls::snug_button(look.say(Key::LabPair), pair, Message::SideBySide(!is_pair)),
        container(controls::button(
            look.say(Key::Compare),
            Kind::Plain,
            lab.puzzle().map(|_| Message::Compare)
        ))
        .width(96),
    ]
    .spacing(4)
}

fn menus<'a>(place: usize, choice: Choice, look: Look) -> Element<'a, Message> {
    let searches = SEARCHES.map(|(strategy, name)| (look.say(name), strategy));
    let heuristics = HEURISTICS.map(|(heuristic, name)| (look.say(name), heuristic));
    let heuristic = match choice.textbook().heuristic() {
        Some(chosen) => controls::menu(heuristics, &chosen, move |heuristic| {
            Message::Choose(place, Choice { heuristic, ..choice })
        }),
        None if choice.strategy == Strategy::Dfs => {
            let limits = (1..=DEPTH_LIMITS)
                .map(|depth| (look.say(phrase!(LabDepthLimit, depth = depth)), Some(depth)));
            let limits = [(look.say(Key::LabNoDepthLimit), None)].into_iter().chain(limits);
            controls::menu(limits, &choice.depth_limit, move |depth_limit| {
                Message::Choose(place, Choice { depth_limit, ..choice })
            })
        }
        None => container(controls::note(look.say(Key::HeuristicNone))).center_x(Fill).into(),
    };
    let search = controls::menu(searches, &choice.strategy, move |strategy| {
        Message::Choose(place, Choice { strategy, ..choice })
    });
    container(row![search, heuristic].spacing(4).align_y(Center)).max_width(440).into()
}

/// What is written under a node, and the key to it.
fn label(strategy: Strategy) -> (fn(&SearchNode) -> String, Phrase) {
    fn sum(g: usize, h: usize) -> String {
        format!("{g}+{h}={}", g + h)
    }
    match strategy {
        Strategy::AStar | Strategy::IdaStar => (|node| sum(node.g, node.h), phrase!(LabKeySum)),
        Strategy::WeightedAStar => {
            (|node| sum(node.g, WEIGHT * node.h), phrase!(LabKeyWeighted, weight = WEIGHT))
        }
        Strategy::Greedy => (|node| format!("g{} h{}", node.g, node.h), phrase!(LabKeyGreedy)),
        _ => (|node| format!("g{}", node.g), phrase!(LabKeyBlind)),
    }
}

fn pane<'a>(lab: &Lab, place: usize, shown: &'a Snapshot, is_roomy: bool, look: Look) -> Column<'a, Message> {
    let size = shown.tree.nodes[0].found.board.size();
    let (label, key) = label(lab.searches[place].strategy);
    let card = Card { size, cell: if is_roomy { 19.0 } else { 14.0 }, label };
    let key = (!lab.shows_whole).then(|| controls::note(look.say(key)).wrapping(text::Wrapping::None));
    let on_pick = Box::new(move |node| Message::Look(place, node));
    let (focus, shows_whole, scale) = (lab.focus(place), lab.shows_whole, look.scale);
    let diagram = Element::new(Diagram { tree: &shown.tree, card, focus, shows_whole, on_pick, scale });
    let view = if shows_whole { Key::LabBoards } else { Key::LabWhole };
    let view = controls::chip(look.say(view), Shrink, false, Message::ShowWhole(!shows_whole));
    let cut = shown.tree.is_cut.then(|| controls::note(look.say(phrase!(LabCut, count = MOST_NODES))));
    let tree = column![
        row![verdict(shown, look), container(key).width(Fill).clip(true), view].spacing(GAP).align_y(Center),
        diagram,
        cut
    ];
    let [open, closed] = lists(shown, card, look);
    let panel =
        |content: Element<'a, Message>| controls::card(content, |colours| colours.panel).padding([4, 8]);
    let counts =
        [(Key::LabExpanded, shown.expanded), (Key::LabGenerated, shown.generated)].map(|(name, count)| {
            text(look.say(Phrase::from(name).with("count", count as usize))).size(12).into()
        });
    let board = container(BoardView::new(Scene { bands: None, ..look.scene(&shown.goal, &shown.goal) }));
    let board = board.width(card.pitch().width - 6.0).height(card.pitch().height - 14.0);
    let (goal, tree) =
        (column![controls::note(look.say(Key::Goal)), board].spacing(2), panel(tree.spacing(2).into()));
    if lab.searches.len() > 1 {
        let lists = row![goal, open, closed].spacing(GAP).height(card.pitch().height + 20.0);
        return column![
            tree,
            panel(column![Row::with_children(counts).spacing(GAP * 2.0), lists].spacing(2).into())
        ]
        .spacing(6);
    }
    let top = row![goal, Column::with_children(counts).spacing(2)].spacing(GAP).align_y(Center);
    let lists: Element<'a, Message> = match is_roomy {
        true => column![open, closed].spacing(6).into(),
        false => row![open, closed].spacing(GAP * 2.0).into(),
    };
    let side = panel(column![top, lists].spacing(6).into());
    column![row![tree, side.width(LISTS_WIDTH)].spacing(6)]
}

/// The open list, the next first, and the closed list, the latest first.
fn lists<'a>(shown: &'a Snapshot, card: Card, look: Look) -> [Column<'a, Message>; 2] {
    let closed = shown.closed_count.map_or(phrase!(LabNoClosed), |count| phrase!(LabClosed, count = count));
    [(phrase!(LabOpen, count = shown.open_count), &shown.open, false), (closed, &shown.closed, true)].map(
        |(name, nodes, are_expanded)| {
            let name = controls::note(look.say(name)).wrapping(text::Wrapping::None);
            column![name, Element::new(Shelf { nodes, card, are_expanded })].spacing(2).clip(true)
        },
    )
}

/// The searches here count single tiles, whatever the player counts.
fn tiles_moved(count: usize, look: Look) -> Phrase {
    if look.metric == Metric::Single { Phrase::moves(count) } else { phrase!(TileCount, count = count) }
}

fn verdict<'a>(shown: &Snapshot, look: Look) -> text::Text<'a> {
    let words = match (&shown.end, shown.bound) {
        (Some(End::Found(length)), _) => phrase!(LabFound, moves = tiles_moved(*length, look)),
        (Some(End::NoneWithinLimit), _) => phrase!(LabNoneWithinLimit),
        (Some(End::OutOfMemory), _) => phrase!(OutOfMemory),
        (None, Some(bound)) => phrase!(LabBound, bound = bound),
        (None, None) => phrase!(LabTree),
    };
    text(look.say(words)).font(BOLD)
}
