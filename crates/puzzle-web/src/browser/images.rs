//! From a file to pixels. The browser decodes it, and turns a photograph upright.

use js_sys::Promise;
use puzzle_guide::words::{Key, Phrase};
use puzzle_guide::{Bitmap, Image, phrase};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, ImageBitmap, ImageBitmapOptions,
    ResizeQuality, Url,
};

use super::{document, window};

const MAX_MEGABYTES: usize = 64;
const MAX_MEGAPIXELS: usize = 120;
/// The pixels that are kept. A board may be a small part of a screenshot, but it fills a photograph, whose noise is slow to store.
const KEPT_OF_PNG: f64 = 4e6;
const KEPT_OF_OTHERS: f64 = 2.7e6;

pub async fn decode(file: &File) -> Result<Bitmap, Phrase> {
    let unknown = |_: JsValue| Phrase::from(Key::PictureUnknown);
    let too_large =
        || phrase!(PictureTooLarge, bytes = format!("{MAX_MEGABYTES} MB"), megapixels = MAX_MEGAPIXELS);
    if file.size() > MAX_MEGABYTES as f64 * 1e6 {
        return Err(too_large());
    }
    let sides = sides(file).await.map_err(unknown)?;
    let pixels = sides[0] * sides[1];
    if pixels > MAX_MEGAPIXELS as f64 * 1e6 {
        return Err(too_large());
    }
    let kept = if file.type_() == "image/png" { KEPT_OF_PNG } else { KEPT_OF_OTHERS };
    let scale = (kept / pixels).sqrt().min(1.0);
    resized(file, sides.map(|side| (side * scale).round().max(1.0) as u32))
        .await
        .map(Bitmap::from)
        .map_err(unknown)
}

/// An `<img>` knows its size before it is decoded.
async fn sides(file: &File) -> Result<[f64; 2], JsValue> {
    let (image, url) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(file)?);
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&url);
    let loaded = JsFuture::from(loaded).await;
    Url::revoke_object_url(&url)?;
    loaded.map(|_| [image.natural_width(), image.natural_height()].map(f64::from))
}

async fn resized(file: &File, [width, height]: [u32; 2]) -> Result<Image, JsValue> {
    let options = ImageBitmapOptions::new();
    options.set_resize_width(width);
    options.set_resize_height(height);
    options.set_resize_quality(ResizeQuality::High);
    let decoding = window().create_image_bitmap_with_blob_and_image_bitmap_options(file, &options)?;
    let decoded: ImageBitmap = JsFuture::from(decoding).await?.dyn_into()?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.dyn_into()?;
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.dyn_into()?;
    context.draw_image_with_image_bitmap(&decoded, 0.0, 0.0)?;
    decoded.close();
    let rgba = context.get_image_data(0.0, 0.0, width.into(), height.into())?.data().0;
    Image::new(width, height, rgba).ok_or(JsValue::NULL)
}
