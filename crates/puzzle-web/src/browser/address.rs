//! The puzzle in the address bar.

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::window;
use crate::model::Link;

pub fn read() -> Option<Link> {
    Link::find(&window().location().hash().ok()?)
}

/// Adds nothing to the history, so Back still leaves the page.
pub fn write(link: Option<&Link>) -> Result<(), JsValue> {
    let (location, fragment) = (window().location(), link.map(Link::to_string).unwrap_or_default());
    let href = location.href()?;
    let address = href.split('#').next().unwrap_or_default().to_owned() + &fragment;
    if address == href {
        return Ok(());
    }
    window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&address))
}

/// Only a secure page has a clipboard.
pub fn can_copy() -> bool {
    window().is_secure_context()
}

pub async fn copy() -> Result<(), JsValue> {
    JsFuture::from(window().navigator().clipboard().write_text(&window().location().href()?)).await.map(drop)
}
