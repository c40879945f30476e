//! A board in two layers: tiles that slide, under a table of cells that stay put and take the taps and the focus.

use std::iter::successors;
use std::rc::Rc;

use puzzle_guide::Action;
use puzzle_guide::view::{BoardView, CellView, Content};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::controls::Picture;
use super::{Ui, input};

/// A board with a longer side scrolls, rather than shrink its tiles past reading.
const LONGEST_FITTED: usize = 12;

/// What a tap on a cell is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taps {
    None,
    /// The arrow keys move the focus from cell to cell.
    Choose,
    /// The arrow keys are the page's.
    Slide,
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub ui: Ui,
    pub board: Rc<BoardView>,
    pub taps: Taps,
}

#[component]
pub fn Board(BoardProps { ui, board, taps }: &BoardProps) -> Html {
    let (table, focused) = (use_node_ref(), use_state_eq(|| 0_usize));
    let (size, tab_stop) = (board.size, (*focused).min(board.cells.len() - 1));
    let scrolls = size.width().max(size.height()) > LONGEST_FITTED;

    let next = board.cells.iter().position(|cell| cell.arrow.is_some_and(|arrow| arrow.order == 0));
    use_effect_with((table.clone(), next.filter(|_| scrolls)), |(table, next)| {
        if let Some(cell) = next.and_then(|cell| button_of(table, cell)) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            cell.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });

    let onkeydown = (*taps == Taps::Choose).then(|| {
        let table = table.clone();
        move |event: KeyboardEvent| {
            let Some(direction) = input::arrow(&event) else { return };
            event.prevent_default();
            if let Some(button) = size.neighbour(tab_stop, direction).and_then(|cell| button_of(&table, cell))
            {
                let _ = button.focus();
            }
        }
    });
    let on_focus = use_callback(focused.setter(), |cell: usize, focused| focused.set(cell));
    let row = |row: usize| {
        let tab_stop = Some(tab_stop).filter(|&cell| *taps == Taps::Choose && size.position(cell).1 == row);
        html! { <Row ui={ui.clone()} cells={RowOf(board.clone(), row)} taps={*taps} {tab_stop} on_focus={&on_focus} /> }
    };

    let piece = board.cells.iter().find_map(|cell| match &cell.content {
        Content::Piece(piece) => Some(piece.width() as f32 / piece.height() as f32),
        _ => None,
    });
    let style = format!(
        "--columns:{};--rows:{};--aspect:{};--letters:{}",
        size.width(),
        size.height(),
        piece.unwrap_or(1.0) * size.width() as f32 / size.height() as f32,
        board.cells.iter().map(letters).fold(2, usize::max),
    );
    let class = classes!("board", piece.map(|_| "pieces"), scrolls.then_some("scrolls"));
    html! {
        <div {class} {style} tabindex={scrolls.then_some("0")}>
            <div class="layers">
                <div aria-hidden="true">{ tiles(board) }</div>
                <div
                    class="cells"
                    ref={table}
                    role={if *taps == Taps::Choose { "grid" } else { "table" }}
                    aria-label={ui.say(board.title)}
                    {onkeydown}
                >
                    { for (0..size.height()).map(row) }
                </div>
            </div>
        </div>
    }
}

fn button_of(table: &NodeRef, cell: usize) -> Option<HtmlElement> {
    table.cast::<Element>()?.query_selector(&format!("[data-cell='{cell}']")).ok()??.dyn_into().ok()
}

/// How wide a face is, in digits.
fn letters(cell: &CellView) -> usize {
    match &cell.content {
        Content::Face(face) => {
            face.as_str().chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum()
        }
        _ => 0,
    }
}

/// From the next push's arrow up to the gap.
fn pushed_cells(board: &BoardView) -> impl Iterator<Item = usize> {
    let next = board.cells.iter().filter_map(|cell| cell.arrow).filter(|arrow| arrow.order == 0);
    next.flat_map(move |arrow| {
        successors(Some(arrow.cell), move |&cell| board.size.neighbour(cell, arrow.direction))
    })
    .take_while(move |&cell| board.cells[cell].content != Content::Blank)
}

/// In the order of the tiles, not of the cells: an element that is moved in the document does not animate.
fn tiles(board: &BoardView) -> Html {
    let mut cells: Vec<(usize, &CellView)> = board.cells.iter().enumerate().collect();
    cells.sort_by_key(|(_, view)| view.tile);
    let pushed: Vec<usize> = pushed_cells(board).collect();
    let tile = |(cell, view): (usize, &CellView)| {
        let (column, row) = board.size.position(cell);
        let (kind, content) = match &view.content {
            Content::Unknown => ("unknown", Html::default()),
            Content::Blank => ("blank", Html::default()),
            Content::Face(face) => ("face", face.as_str().into()),
            Content::Piece(piece) => ("piece", html! { <Picture bitmap={piece.clone()} /> }),
        };
        let is_next = pushed.contains(&cell);
        let class = classes!("tile", kind, is_next.then_some("next"), view.is_free.then_some("free"));
        html! { <div {class} style={format!("translate:{column}00% {row}00%")}><div>{ content }</div></div> }
    };
    // Another size is another board, whose tiles should not fly in from the last.
    html! { <div key={board.size.to_string()}>{ for cells.into_iter().map(tile) }</div> }
}

/// A row of a board, which equals another if it looks the same.
struct RowOf(Rc<BoardView>, usize);

impl RowOf {
    fn cells(&self) -> std::ops::Range<usize> {
        let width = self.0.size.width();
        self.1 * width..(self.1 + 1) * width
    }
}

impl PartialEq for RowOf {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells() && self.0.cells[self.cells()] == other.0.cells[other.cells()]
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    ui: Ui,
    cells: RowOf,
    taps: Taps,
    tab_stop: Option<usize>,
    on_focus: Callback<usize>,
}

/// A component of its own, so that a move on a large board describes only the rows that it changes.
#[component]
fn Row(RowProps { ui, cells, taps, tab_stop, on_focus }: &RowProps) -> Html {
    let cell = |cell: usize| {
        let (view, words) = (&cells.0.cells[cell], ui.say(cells.0.describe(cell)));
        let class =
            classes!("cell", view.is_doubtful.then_some("doubtful"), view.is_selected.then_some("selected"));
        html! {
            <div {class} role={if *taps == Taps::Choose { "gridcell" } else { "cell" }}>
                if *taps == Taps::None {
                    <span class="spoken">{ words }</span>
                } else {
                    <button
                        data-cell={cell.to_string()}
                        aria-label={words}
                        aria-pressed={view.is_selected.then_some("true")}
                        tabindex={if *tab_stop == Some(cell) { "0" } else { "-1" }}
                        onclick={ui.does(Some(Action::Tap(cell)))}
                        onfocus={on_focus.reform(move |_| cell)}
                    />
                }
                { marks(view) }
            </div>
        }
    };
    html! { <div role="row">{ for cells.cells().map(cell) }</div> }
}

fn marks(view: &CellView) -> Html {
    let arrow = view.arrow.map(|arrow| {
        let (x, y) = input::offset(arrow.direction);
        html! {
            <svg class="arrow" data-order={arrow.order.to_string()} style={format!("--x:{x};--y:{y}")}
                viewBox="-12 -12 24 24" aria-hidden="true">
                <circle r="11" />
                <path d="M-5 0H5M1-5L6 0 1 5" transform={format!("matrix({x} {y} {} {x} 0 0)", -y)} />
            </svg>
        }
    });
    html! {
        <>
            { for arrow }
            if let Some(letter) = view.alike {
                <span class="alike" aria-hidden="true">{ letter }</span>
            }
        </>
    }
}
