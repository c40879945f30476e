//! Four handles to drag onto the corners of the board in an image.

use puzzle_core::Size;
use puzzle_guide::words::Key;
use puzzle_guide::{Action, Bitmap, Grid, MAX_READ_SIDE, Point, phrase};
use web_sys::Element;
use yew::prelude::*;

use super::controls::{self, Picture};
use super::{Ui, input, when_some};

/// How far an arrow key moves a corner, as a share of the image's longer side, without and with Shift.
const NUDGES: [f32; 2] = [0.002, 0.02];

#[derive(PartialEq, Properties)]
pub struct CornersProps {
    pub ui: Ui,
    pub image: Bitmap,
    pub grid: Grid,
}

/// The guide hears of a drag when it ends, since each change saves the whole image.
#[derive(Clone, Copy, PartialEq)]
struct Drag {
    corner: usize,
    /// Where the pointer went down, on the screen. A handle moves as the finger does, and need not be under it.
    grabbed: Point,
    to: Point,
}

#[component]
pub fn Corners(CornersProps { ui, image, grid }: &CornersProps) -> Html {
    let (frame, drag) = (use_node_ref(), use_state_eq(|| None::<Drag>));
    let (width, height) = (image.width() as f32, image.height() as f32);
    let mut shown = *grid;
    if let Some(Drag { corner, to, .. }) = *drag {
        shown.corners[corner] = to;
    }

    let handle = |corner: usize| {
        let (from, at) = (grid.corners[corner], shown.corners[corner]);
        let pointer = |event: &PointerEvent| Point::new(event.client_x() as f32, event.client_y() as f32);
        let set_drag = drag.setter();
        let onpointerdown = move |event: PointerEvent| {
            let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
            set_drag.set(Some(Drag { corner, grabbed: pointer(&event), to: from }));
        };
        let (moving, frame) = (drag.clone(), frame.clone());
        let onpointermove = move |event: PointerEvent| {
            let held = moving.filter(|drag| drag.corner == corner);
            let Some((held, frame)) = held.zip(frame.cast::<Element>()) else { return };
            let (now, zoom) = (pointer(&event), width / frame.client_width() as f32);
            let x = (from.x + (now.x - held.grabbed.x) * zoom).clamp(0.0, width);
            let y = (from.y + (now.y - held.grabbed.y) * zoom).clamp(0.0, height);
            moving.set(Some(Drag { to: Point::new(x, y), ..held }));
        };
        let set_drag = drag.setter();
        let onlostpointercapture = ui.act.reform(move |_| {
            set_drag.set(None);
            Action::Corner(corner, at)
        });
        let onkeydown = when_some(&ui.act, move |event: KeyboardEvent| {
            let (x, y) = input::offset(input::arrow(&event)?);
            let step = NUDGES[usize::from(event.shift_key())] * width.max(height);
            event.prevent_default();
            Some(Action::Corner(corner, Point::new(at.x + step * f32::from(x), at.y + step * f32::from(y))))
        });
        html! {
            <button
                class="handle"
                style={format!("left:{}%;top:{}%", 100.0 * at.x / width, 100.0 * at.y / height)}
                aria-label={ui.say(phrase!(WebCorner, corner = corner))}
                title={ui.say(Key::WebCornerKeys)}
                {onpointerdown} {onpointermove} {onlostpointercapture} {onkeydown}
            />
        }
    };

    html! {
        <div class="corners" ref={&frame} style={format!("--aspect:{}", width / height)}>
            <Picture bitmap={image.clone()} />
            <svg viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
                <path class="shade" d={format!("M0 0H{width}V{height}H0Z{}", outline(shown.corners))} />
                <path class="lines" d={(0..shown.size.cells()).map(|cell| outline(shown.cell(cell))).collect::<String>()} />
            </svg>
            { for (0..4).map(handle) }
        </div>
    }
}

pub fn size(ui: &Ui, size: Size) -> Html {
    controls::size(ui, Some(size), size, MAX_READ_SIDE, false)
}

/// Corners that cross can put a cell at infinity, which is left out.
fn outline(corners: [Point; 4]) -> String {
    if corners.iter().any(|corner| !(corner.x + corner.y).is_finite()) {
        return String::new();
    }
    format!("M{}Z", corners.map(|Point { x, y }| format!("{x:.1} {y:.1}")).join(" "))
}
