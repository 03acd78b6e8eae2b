//! Draws a recap picture on a canvas, and encodes it as a PNG file.

use js_sys::{Array, Promise};
use ladderbook::formats::recap::picture::{Font, MeasureText, PAPER, Picture, PictureElement, WIDTH};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement};

use super::dom;

const TYPEFACES: &str = r#"-apple-system, "Segoe UI", Roboto, Inter, "Liberation Sans", system-ui, sans-serif"#;
/// Half the height of a capital letter, as a fraction of the font size. It centres text vertically, because the
/// canvas's own "middle" baseline differs between typefaces.
const HALF_A_CAPITAL: f64 = 0.36;

pub async fn png(name: &str, lay_out: impl FnOnce(MeasureText) -> Picture) -> Result<File, JsValue> {
    let canvas: HtmlCanvasElement = dom::document().create_element("canvas")?.unchecked_into();
    let brush: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    let picture = lay_out(&|text, font| {
        set_font(&brush, font);
        brush.measure_text(text).map_or(0.0, |metrics| metrics.width())
    });
    canvas.set_width(WIDTH as u32);
    canvas.set_height(picture.height as u32);
    paint(&brush, &picture)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    let blob = Some(JsFuture::from(encoded).await?).filter(|blob| !blob.is_null()).ok_or(JsValue::NULL)?;
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_blob_sequence_and_options(&Array::of1(&blob), name, &options)
}

fn paint(brush: &CanvasRenderingContext2d, picture: &Picture) -> Result<(), JsValue> {
    brush.set_fill_style_str(PAPER);
    brush.fill_rect(0.0, 0.0, WIDTH, picture.height);
    for mark in &picture.marks {
        match *mark {
            PictureElement::Box { left, top, width, height, radius, colour } => {
                brush.set_fill_style_str(colour);
                brush.begin_path();
                brush.round_rect_with_f64(left, top, width, height, radius)?;
                brush.fill();
            }
            PictureElement::Text { left, middle, ref text, font, colour } => {
                brush.set_fill_style_str(colour);
                set_font(brush, font);
                brush.fill_text(text, left, middle + font.size * HALF_A_CAPITAL)?;
            }
        }
    }
    Ok(())
}

fn set_font(brush: &CanvasRenderingContext2d, Font { size, is_bold }: Font) {
    brush.set_font(&format!("{} {}px {TYPEFACES}", if is_bold { "bold" } else { "normal" }, size as u32));
}
