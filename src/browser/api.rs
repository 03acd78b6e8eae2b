//! `window.ladderbook`.

pub fn install() {
    super::js::set(&super::js::window(), "ladderbook", &js_sys::Object::new());
}
