//! A whole picture, sharp at any scale factor.

use std::cell::RefCell;
use std::sync::Arc;

use iced::advanced::image::{FilterMethod, Handle, Image, Renderer as _};
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Layout, Widget, layout, renderer};
use iced::{Length, Rectangle, Renderer, Size, Theme, Vector, mouse};
use puzzle_core::picture::Picture;

/// A picture cropped to fill its bounds.
pub struct Print<'a> {
    pub picture: &'a Arc<Picture>,
    pub size: Size<Length>,
    pub scale: f32,
}

struct Fitted {
    picture: Arc<Picture>,
    pixels: (u32, u32),
    handle: Handle,
}

type Cache = RefCell<Option<Fitted>>;

impl<Message> Widget<Message, Theme, Renderer> for Print<'_> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Cache>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Cache::default())
    }

    fn size(&self) -> Size<Length> {
        self.size
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, self.size.width, self.size.height)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let Some(snapped) = (layout.bounds() * self.scale).snap() else { return };
        let pixels: (u32, u32) = (snapped.width, snapped.height);
        let mut cache = tree.state.downcast_ref::<Cache>().borrow_mut();
        cache.take_if(|fitted| fitted.pixels != pixels || !Arc::ptr_eq(&fitted.picture, self.picture));
        let fitted: &Fitted = cache.get_or_insert_with(|| {
            let handle: Handle = handle(&self.picture.fitted(pixels.0, pixels.1));
            Fitted { picture: self.picture.clone(), pixels, handle }
        });
        stamp(renderer, &fitted.handle, snapped.into(), self.scale, 1.0);
    }
}

fn handle(picture: &Picture) -> Handle {
    Handle::from_rgba(picture.width(), picture.height(), picture.rgba().to_vec())
}

/// The pixels of an image that is stretched to this size.
pub fn scaled(image: &puzzle_guide::Image, width: u32, height: u32) -> Vec<u8> {
    let pixels = image::RgbaImage::from_raw(image.width(), image.height(), image.rgba().to_vec());
    let whole = image::DynamicImage::from(pixels.expect("an image has all its pixels"));
    whole.resize_exact(width, height, image::imageops::FilterType::Triangle).into_bytes()
}

/// Draws an image pixel for pixel, at whole physical pixels.
pub fn stamp(renderer: &mut Renderer, handle: &Handle, physical: Rectangle, scale: f32, opacity: f32) {
    // The renderer truncates the position, so a rounding error must not leave it just short of its pixel.
    let bounds: Rectangle = (physical + Vector::new(0.25, 0.25)) * scale.recip();
    let image = Image::new(handle).filter_method(FilterMethod::Nearest).opacity(opacity);
    renderer.draw_image(image, bounds, bounds);
}
