//! A chart of values at the places 0, 1, 2 …, which can be scrubbed.

use std::ops::Range;
use std::sync::Arc;

use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, renderer};
use iced::{Color, Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, border, mouse, touch};

use super::pen::{self, Drawing, Sheet};
use super::theme::Colours;
use crate::i18n::units;

const TYPE: f32 = 11.0;
/// The least room between two labels of an axis, across and up.
const LABEL_ROOM: Size = Size::new(64.0, 22.0);

/// They differ in more than colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A line with the area under it filled.
    Area,
    Dashed,
    Dots,
    /// A thick line that ends in a dot.
    Bold,
}

#[derive(Clone, PartialEq)]
pub struct Trace {
    /// The place of the first value.
    pub first: usize,
    pub values: Arc<[u64]>,
    pub stroke: Stroke,
}

pub struct Chart<'a, Message> {
    pub traces: Vec<Trace>,
    /// The number that the first place is labelled with.
    pub origin: usize,
    /// The upright axis has marks only at multiples of this.
    pub unit: u64,
    pub label: fn(u64) -> String,
    /// Stretches to shade, numbered from 1.
    pub bands: Vec<Range<usize>>,
    /// Places to mark at the foot.
    pub pins: Vec<usize>,
    pub cursor: Option<usize>,
    pub on_pick: Box<dyn Fn(usize) -> Message + 'a>,
    pub scale: f32,
}

#[derive(Default)]
struct State {
    is_held: bool,
    drawing: Drawing<(Vec<Trace>, Color)>,
}

struct Axes {
    plot: Rectangle,
    last: usize,
    bottom: u64,
    top: u64,
    step: u64,
}

/// The least of 1, 2, 5, 10, 20 … that covers `span` in the marks that there is room for.
fn round_step(span: u64, marks: f32) -> u64 {
    let least = span.div_ceil(marks.max(1.0) as u64);
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    steps.find(|&step| step >= least).unwrap_or(least)
}

impl Axes {
    fn x(&self, place: usize) -> f32 {
        self.plot.x + self.plot.width * place as f32 / self.last as f32
    }

    fn y(&self, value: u64) -> f32 {
        self.plot.y
            + self.plot.height * (1.0 - (value - self.bottom) as f32 / (self.top - self.bottom) as f32)
    }

    fn draw(&self, trace: &Trace, sheet: &mut Sheet, colours: &Colours) {
        let stride = 1 + trace.values.len() / 2000;
        let shown = (0..trace.values.len()).filter(|at| at % stride == 0 || at + 1 == trace.values.len());
        let points: Vec<_> =
            shown.map(|at| Point::new(self.x(trace.first + at), self.y(trace.values[at]))).collect();
        let (Some((&first, &last)), line) = (points.first().zip(points.last()), [points.iter().copied()])
        else {
            return;
        };
        match trace.stroke {
            Stroke::Area => {
                let feet = [last.x, first.x].map(|x| Point::new(x, self.y(self.bottom)));
                sheet.polygon(points.iter().copied().chain(feet), colours.accent.scale_alpha(0.14));
                sheet.lines(line, (2.0, false), colours.accent);
            }
            Stroke::Dashed => sheet.lines(line, (1.5, true), colours.muted),
            Stroke::Dots => {
                let radius = (self.plot.width / self.last as f32).clamp(1.2, 3.0);
                points.iter().for_each(|&point| sheet.dot(point, radius, colours.accent));
            }
            Stroke::Bold => {
                sheet.lines(line, (3.0, false), colours.mark);
                sheet.dot(last, 4.0, colours.mark);
            }
        }
    }
}

impl<Message> Chart<'_, Message> {
    fn axes(&self, bounds: Rectangle) -> Axes {
        let last =
            self.traces.iter().map(|trace| trace.first + trace.values.len()).max().unwrap_or(0).max(2) - 1;
        let values = || self.traces.iter().flat_map(|trace| trace.values.iter().copied());
        let highest = values().max().unwrap_or(0).max(1);
        // From zero, values that all lie near the highest would be a flat line.
        let lowest = values().min().filter(|&lowest| lowest > highest / 2).map_or(0, |lowest| lowest - 1);
        let headroom = if self.bands.is_empty() { 8.0 } else { 16.0 };
        let height = (bounds.height - headroom - 18.0).max(1.0);
        let step = round_step((highest - lowest).div_ceil(self.unit), height / LABEL_ROOM.height)
            .saturating_mul(self.unit);
        let bottom = lowest - lowest % step;
        let top = highest.saturating_add((highest - bottom) / 12).max(bottom.saturating_add(step));
        let left = (pen::width_of(&(self.label)(highest), TYPE) + 10.0).round();
        let width = (bounds.width - left - 10.0).max(1.0);
        let plot = Rectangle { x: bounds.x + left, y: bounds.y + headroom, width, height };
        Axes { plot, last, bottom, top, step }
    }

    fn draw_grid(&self, renderer: &mut Renderer, axes: &Axes, colours: &Colours) {
        let plot = axes.plot;
        for value in (axes.bottom / axes.step..=axes.top / axes.step).map(|mark| mark * axes.step) {
            let (y, label) = (axes.y(value).round(), (self.label)(value));
            pen::fill(renderer, Rectangle { y, height: 1.0, ..plot }, 0.0, colours.line);
            let centre = Point::new(plot.x - 7.0 - pen::width_of(&label, TYPE) / 2.0, y);
            pen::write(renderer, label, centre, TYPE, colours.muted);
        }
        let step = round_step(axes.last as u64, plot.width / LABEL_ROOM.width) as usize;
        for number in (self.origin.next_multiple_of(step)..=self.origin + axes.last).step_by(step) {
            let label = units::number(number);
            let x = axes
                .x(number - self.origin)
                .min(plot.x + plot.width + 8.0 - pen::width_of(&label, TYPE) / 2.0);
            pen::write(renderer, label, Point::new(x, plot.y + plot.height + 11.0), TYPE, colours.muted);
        }
        for (number, band) in (1_usize..).zip(&self.bands) {
            let (x, end) = (axes.x(band.start), axes.x(band.end));
            let area = Rectangle { x, width: (end - x - 1.5).max(2.0), ..plot };
            pen::fill(renderer, area, 0.0, colours.mark.scale_alpha(0.18));
            pen::write(
                renderer,
                number.to_string(),
                Point::new(area.center_x(), plot.y - 7.0),
                TYPE,
                colours.text,
            );
        }
    }

    fn draw_marks(&self, renderer: &mut Renderer, axes: &Axes, colours: &Colours) {
        let around =
            |x: f32, y: f32, radius: f32| Rectangle::new(Point::new(x, y), Size::ZERO).expand(radius);
        for &pin in &self.pins {
            pen::fill(renderer, around(axes.x(pin), axes.y(axes.bottom) - 5.0, 3.0), 3.0, colours.text);
        }
        let Some(place) = self.cursor else { return };
        let x = axes.x(place).round();
        pen::fill(renderer, Rectangle { x, width: 1.0, ..axes.plot }, 0.0, colours.text.scale_alpha(0.6));
        if let Some(&value) =
            self.traces.iter().find_map(|trace| trace.values.get(place.checked_sub(trace.first)?))
        {
            let ring = border::rounded(5).width(2).color(colours.text);
            pen::shape(renderer, around(x + 0.5, axes.y(value), 4.5), ring, colours.panel);
        }
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Chart<'_, Message> {
    super::fill_with_state!(State);

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let is_held = &mut tree.state.downcast_mut::<State>().is_held;
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => *is_held = cursor.is_over(layout.bounds()),
            Event::Mouse(mouse::Event::ButtonReleased(_))
            | Event::Touch(touch::Event::FingerLifted { .. }) => *is_held = false,
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }) => {}
            _ => return,
        }
        if let Some(point) = cursor.position().filter(|_| *is_held) {
            let Axes { plot, last, .. } = self.axes(layout.bounds());
            let share = ((point.x - plot.x) / plot.width).clamp(0.0, 1.0);
            shell.publish((self.on_pick)((share * last as f32).round() as usize));
        }
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        if cursor.is_over(layout.bounds()) { mouse::Interaction::Pointer } else { mouse::Interaction::None }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (bounds, colours) = (layout.bounds(), Colours::of(theme));
        let (axes, drawing) = (self.axes(bounds), &tree.state.downcast_ref::<State>().drawing);
        renderer.with_layer(bounds, |renderer| {
            self.draw_grid(renderer, &axes, colours);
            drawing.show(renderer, (self.traces.clone(), colours.accent), (bounds, self.scale), |sheet| {
                self.traces.iter().for_each(|trace| axes.draw(trace, sheet, colours));
            });
        });
        // Within a layer, images lie over boxes.
        renderer.with_layer(bounds, |renderer| self.draw_marks(renderer, &axes, colours));
    }
}

impl<'a, Message: 'a> From<Chart<'a, Message>> for Element<'a, Message> {
    fn from(chart: Chart<'a, Message>) -> Self {
        Element::new(chart)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_upright_axis_starts_at_zero_unless_the_line_would_be_flat() {
        let span = |values: &[u64]| {
            let chart = Chart {
                traces: vec![Trace { first: 0, values: values.into(), stroke: Stroke::Area }],
                origin: 0,
                unit: 1,
                label: units::roughly,
                bands: Vec::new(),
                pins: Vec::new(),
                cursor: None,
                on_pick: Box::new(drop),
                scale: 1.0,
            };
            let axes = chart.axes(Rectangle::with_size(Size::new(300.0, 120.0)));
            (axes.bottom, axes.top)
        };
        let charts: [&[u64]; 5] = [&[48, 20], &[911, 909, 916], &[7], &[0], &[]];
        assert_eq!(charts.map(span), [(0, 52), (908, 916), (6, 7), (0, 1), (0, 1)]);
    }
}
