//! Text, buttons and fields in the game's style. Each can be reached by Tab.

use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{self, Column, Container, Row, Text, TextInput, column, container, row, space, text};
use iced::{Center, Color, Element, Fill, Length, Padding, Pixels, Theme, border};

use super::focus::Focus;
use super::fonts::BOLD;
use super::theme::{Colours, mix};

/// The space between neighbours. Larger spaces are multiples of it.
pub const GAP: f32 = 8.0;
/// The height of a button or a field.
pub const CONTROL: f32 = 32.0;
const RADIUS: f32 = 8.0;

/// Picks one of a theme's colours.
pub type Role = fn(&Colours) -> Color;

pub fn coloured<'a>(content: impl IntoFragment<'a>, role: Role) -> Text<'a> {
    text(content).style(ink(role))
}

/// The style of text in one of the theme's colours.
pub fn ink(role: Role) -> impl Fn(&Theme) -> text::Style {
    move |theme| text::Style { color: Some(role(Colours::of(theme))) }
}

pub fn title<'a>(content: impl IntoFragment<'a>) -> Text<'a> {
    text(content).font(BOLD).size(18).wrapping(Wrapping::None)
}

/// Small, quiet text. Lines of a whole height keep the edges of what lies below them sharp.
pub fn note<'a>(content: impl IntoFragment<'a>) -> Text<'a> {
    coloured(content, |colours| colours.muted).size(12).line_height(Pixels(16.0))
}

/// A heading, under which to push controls.
pub fn section<'a, Message: 'a>(heading: impl IntoFragment<'a>) -> Column<'a, Message> {
    column![text(heading).font(BOLD).size(14).line_height(Pixels(18.0))].spacing(GAP)
}

/// A figure under its name.
pub fn figure<'a, Message: 'a>(name: String, value: String, size: u32) -> Column<'a, Message> {
    let line = Pixels((size as f32 * 1.25).round());
    column![note(name), text(value).size(size).line_height(line).wrapping(Wrapping::None)]
}

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Primary,
    Plain,
    /// A large choice, which holds more than a name.
    Card,
    /// The chosen one of a few chips.
    Chosen,
    /// The place that is open.
    Current,
    /// The chosen one of some segments.
    Raised,
    /// Only a label, until the pointer is over it.
    Quiet,
}

fn button_style(kind: Kind, theme: &Theme, status: widget::button::Status) -> widget::button::Style {
    use widget::button::Status;
    let colours = Colours::of(theme);
    let (paper, ink): (Color, Color) = match kind {
        Kind::Quiet if status == Status::Disabled => (Color::TRANSPARENT, colours.muted.scale_alpha(0.45)),
        _ if status == Status::Disabled => (colours.control.scale_alpha(0.5), colours.muted.scale_alpha(0.6)),
        Kind::Primary => (colours.accent, colours.on_accent),
        Kind::Plain => (colours.control, colours.text),
        Kind::Card => (colours.panel, colours.text),
        Kind::Chosen => (colours.tinted(colours.accent), colours.text),
        Kind::Current => (colours.tinted(colours.accent), mix(colours.accent, colours.text, 0.25)),
        Kind::Raised => (colours.raised, colours.text),
        Kind::Quiet if status == Status::Active => (Color::TRANSPARENT, colours.muted),
        Kind::Quiet => (colours.control, colours.text),
    };
    let paper: Color = match status {
        Status::Hovered if kind != Kind::Raised => mix(paper, colours.text, 0.07),
        Status::Pressed => mix(paper, colours.text, 0.16),
        _ => paper,
    };
    let outline: f32 = if kind == Kind::Chosen { 1.0 } else { 0.0 };
    let border = border::rounded(RADIUS).width(outline).color(colours.accent);
    widget::button::Style { background: Some(paper.into()), text_color: ink, border, ..Default::default() }
}

/// Any content as a button. With no message it is disabled.
pub fn pressable<'a, Message: Clone + 'a>(
    content: impl Into<Element<'a, Message>>,
    kind: Kind,
    message: Option<Message>,
) -> Element<'a, Message> {
    let button = widget::button(content).padding(0).on_press_maybe(message.clone());
    let content = button.style(move |theme, status| button_style(kind, theme, status)).into();
    Element::new(Focus { content, on_enter: message })
}

fn label<'a, Message: 'a>(
    label: impl IntoFragment<'a>,
    size: u32,
    width: Length,
    height: f32,
) -> Container<'a, Message> {
    let sides: f32 = if width == Length::Shrink { size as f32 - 3.0 } else { 0.0 };
    let label = text(label).size(size).wrapping(Wrapping::None);
    container(label).center_x(width).center_y(height).padding([0.0, sides])
}

/// A button that shares its row's width with the others.
pub fn button<'a, Message: Clone + 'a>(
    name: String,
    kind: Kind,
    message: Option<Message>,
) -> Element<'a, Message> {
    pressable(label(name, 13, Fill, CONTROL), kind, message)
}

/// A button as wide as its name.
pub fn snug_button<'a, Message: Clone + 'a>(
    name: impl IntoFragment<'a>,
    kind: Kind,
    message: Message,
) -> Element<'a, Message> {
    pressable(label(name, 13, Length::Shrink, CONTROL), kind, Some(message))
}

/// A button of one sign.
pub fn square<'a, Message: Clone + 'a>(sign: &'a str, message: Option<Message>) -> Element<'a, Message> {
    pressable(label(sign, 15, 30.into(), CONTROL), Kind::Plain, message)
}

/// One of several small choices.
pub fn chip<'a, Message: Clone + 'a>(
    name: impl IntoFragment<'a>,
    width: Length,
    chosen: bool,
    message: Message,
) -> Element<'a, Message> {
    pressable(label(name, 12, width, 26.0), if chosen { Kind::Chosen } else { Kind::Plain }, Some(message))
}

/// A choice of exactly one of a few.
pub fn segments<'a, T: Copy + PartialEq, Message: Clone + 'a>(
    options: impl IntoIterator<Item = (String, T)>,
    chosen: T,
    on_choose: impl Fn(T) -> Message,
) -> Element<'a, Message> {
    let segment = |(name, option): (String, T)| {
        let kind: Kind = if option == chosen { Kind::Raised } else { Kind::Quiet };
        pressable(label(name, 13, Fill, CONTROL - 4.0), kind, Some(on_choose(option)))
    };
    let segments = Row::with_children(options.into_iter().map(segment)).spacing(2);
    card(segments, |colours| colours.control).padding(2).into()
}

/// A choice of one of many, from a list that drops down. Enter chooses the next.
pub fn menu<'a, T: Clone + PartialEq + 'a, Message: Clone + 'a>(
    options: impl IntoIterator<Item = (String, T)>,
    chosen: &T,
    on_choose: impl Fn(T) -> Message + 'a,
) -> Element<'a, Message> {
    #[derive(Clone, PartialEq)]
    struct Named<T>(String, T);
    impl<T> std::fmt::Display for Named<T> {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str(&self.0)
        }
    }
    let options: Vec<_> = options.into_iter().map(|(name, option)| Named(name, option)).collect();
    let place = options.iter().position(|option| option.1 == *chosen).unwrap_or(0);
    let on_enter = options.iter().cycle().nth(place + 1).map(|next| on_choose(next.1.clone()));
    let style = |theme: &Theme, status: widget::pick_list::Status| {
        let colours = Colours::of(theme);
        let is_idle = status == widget::pick_list::Status::Active;
        widget::pick_list::Style {
            text_color: colours.text,
            placeholder_color: colours.muted,
            handle_color: colours.muted,
            background: mix(colours.control, colours.text, if is_idle { 0.0 } else { 0.07 }).into(),
            border: border::rounded(RADIUS),
        }
    };
    let menu_style = |theme: &Theme| {
        let colours = Colours::of(theme);
        widget::overlay::menu::Style {
            background: colours.raised.into(),
            border: border::rounded(RADIUS).width(1).color(colours.line),
            text_color: colours.text,
            selected_text_color: colours.on_accent,
            selected_background: colours.accent.into(),
            shadow: iced::Shadow::default(),
        }
    };
    let shown = options.get(place).cloned();
    let list = widget::pick_list(options, shown, move |option| on_choose(option.1))
        .style(style)
        .menu_style(menu_style);
    let content = list.text_line_height(Pixels(20.0)).padding([6, 9]).width(Fill).into();
    Element::new(Focus { content, on_enter })
}

/// One of the names across the top of the window.
pub fn tab<'a, Message: Clone + 'a>(
    name: String,
    padding: u16,
    chosen: bool,
    message: Message,
) -> Element<'a, Message> {
    let name = container(text(name).font(BOLD).size(13)).padding([0, padding]).center_y(CONTROL);
    let kind: Kind = if chosen { Kind::Current } else { Kind::Quiet };
    pressable(name, kind, Some(message))
}

pub fn switch<'a, Message: Clone + 'a>(name: String, on: bool, message: Message) -> Element<'a, Message> {
    let knob: Role = if on { |colours| colours.on_accent } else { |colours| colours.muted };
    let track: Role = if on { |colours| colours.accent } else { |colours| colours.line };
    let track = card(card(space(), knob).padding(7), track).padding(2);
    let track = if on { track.align_right(34) } else { track.align_left(34) };
    let line = row![text(name).width(Fill), track].align_y(Center).height(26);
    let content =
        widget::mouse_area(line).on_press(message.clone()).interaction(iced::mouse::Interaction::Pointer);
    Element::new(Focus { content: content.into(), on_enter: Some(message) })
}

/// A value between a minus and a plus.
pub fn stepper<'a, Message: Clone + 'a>(
    less: Option<Message>,
    value: impl Into<Element<'a, Message>>,
    more: Option<Message>,
) -> Row<'a, Message> {
    row![square("−", less), container(value).center_x(Fill), square("+", more)].spacing(3).align_y(Center)
}

pub fn field<'a, Message: Clone + 'a>(
    placeholder: &str,
    value: &str,
    on_input: impl Fn(String) -> Message + 'a,
) -> TextInput<'a, Message> {
    let style = |theme: &Theme, status: widget::text_input::Status| {
        let colours = Colours::of(theme);
        let focused: bool = matches!(status, widget::text_input::Status::Focused { .. });
        widget::text_input::Style {
            background: mix(colours.backdrop, colours.panel, 0.3).into(),
            border: border::rounded(RADIUS).width(1).color(if focused {
                colours.accent
            } else {
                colours.line
            }),
            icon: colours.muted,
            placeholder: colours.muted,
            value: colours.text,
            selection: colours.accent.scale_alpha(0.3),
        }
    };
    let line = text::LineHeight::Absolute(20.into());
    widget::text_input(placeholder, value).on_input(on_input).line_height(line).padding([6, 10]).style(style)
}

/// Content on a rounded patch of colour.
pub fn card<'a, Message: 'a>(content: impl Into<Element<'a, Message>>, role: Role) -> Container<'a, Message> {
    let style =
        move |theme: &Theme| container::background(role(Colours::of(theme))).border(border::rounded(10));
    container(content).padding(GAP * 1.5).style(style)
}

/// Content on a square-cornered patch of colour.
pub fn surface<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    role: Role,
) -> Container<'a, Message> {
    container(content).style(move |theme| container::background(role(Colours::of(theme))))
}

/// Rows with a line between each two.
pub fn table<'a, Message: 'a>(rows: impl IntoIterator<Item = Row<'a, Message>>) -> Element<'a, Message> {
    let lines =
        rows.into_iter().flat_map(|row| [divider(Fill, 1), row.spacing(GAP * 1.5).padding([7, 0]).into()]);
    card(Column::with_children(lines.skip(1)), |colours| colours.panel).padding([4.0, GAP * 1.5]).into()
}

/// A heading, and a card of controls under it.
pub fn group<'a, Message: 'a>(heading: String, controls: Column<'a, Message>) -> Column<'a, Message> {
    section(heading).push(card(controls.spacing(GAP), |colours| colours.panel).width(Fill))
}

/// A page's content, in the middle of the window. Lines are hard to follow across more than `widest`.
pub fn page<'a, Message: 'a>(content: impl Into<Element<'a, Message>>, widest: f32) -> Element<'a, Message> {
    scrolling(container(container(content).max_width(widest)).center_x(Fill), GAP * 2.5)
}

/// A page that has only a sentence to show, and perhaps a way on.
pub fn message<'a, Message: 'a>(words: String, button: Option<Element<'a, Message>>) -> Element<'a, Message> {
    let content = column![text(words).size(14).align_x(Center), button].spacing(GAP * 2.0).align_x(Center);
    container(content.max_width(420)).center(Fill).into()
}

pub fn divider<'a, Message: 'a>(width: impl Into<Length>, height: impl Into<Length>) -> Element<'a, Message> {
    surface(space(), |colours| colours.line).width(width).height(height).into()
}

/// A bar that is filled to a share, from 0 to 1.
pub fn bar<'a, Message: 'a>(share: f32, role: Role) -> Element<'a, Message> {
    let style = move |theme: &Theme| widget::progress_bar::Style {
        background: Colours::of(theme).control.into(),
        bar: role(Colours::of(theme)).into(),
        border: border::rounded(3),
    };
    widget::progress_bar(0.0..=1.0, share).girth(6).style(style).into()
}

pub fn slider<'a, Message: Clone + 'a>(
    position: usize,
    end: usize,
    on_change: impl Fn(usize) -> Message + 'a,
) -> Element<'a, Message> {
    let style = |theme: &Theme, status: widget::slider::Status| {
        let mut style = widget::slider::default(theme, status);
        style.rail.backgrounds = (Colours::of(theme).accent.into(), Colours::of(theme).line.into());
        style
    };
    widget::slider(0.0..=end as f64, position as f64, move |to: f64| on_change(to as usize))
        .style(style)
        .into()
}

/// Content that scrolls if it is too tall. The scroll bar lies in the padding.
pub fn scrolling<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    padding: impl Into<Padding>,
) -> Element<'a, Message> {
    scrollable(content, padding).into()
}

pub fn scrollable<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    padding: impl Into<Padding>,
) -> widget::Scrollable<'a, Message> {
    let style = |theme: &Theme, status: widget::scrollable::Status| {
        let mut style = widget::scrollable::default(theme, status);
        style.vertical_rail.background = None;
        style.vertical_rail.scroller.background = Colours::of(theme).muted.scale_alpha(0.45).into();
        style
    };
    let bar = widget::scrollable::Direction::Vertical(
        widget::scrollable::Scrollbar::new().width(8).scroller_width(4).margin(2),
    );
    widget::Scrollable::with_direction(container(content).padding(padding), bar)
        .width(Fill)
        .height(Fill)
        .style(style)
}
