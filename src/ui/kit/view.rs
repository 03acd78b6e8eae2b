//! One small type for every piece of a screen.

use leptos::attr::any_attribute::IntoAnyAttribute;
use leptos::attr::custom::custom_attribute;
use leptos::html::custom;
use leptos::prelude::*;

use crate::ui::chunks::Chunked;

/// A Leptos view behind one pointer. Screens pass hundreds around, and copying each by value would add a tenth
/// to the download.
pub struct View(Box<AnyView>);

pub trait Erase {
    fn erased(self) -> View;
}

impl<T: IntoAny> Erase for T {
    fn erased(self) -> View {
        View::new(self.into_any())
    }
}

impl View {
    #[inline(never)]
    fn new(view: AnyView) -> Self {
        Self(Box::new(view))
    }

    /// For use inside `view!`.
    pub fn inner(self) -> AnyView {
        *self.0
    }
}

/// What `draw` makes of a function from another chunk, once that has arrived.
pub fn from_chunk<F: Copy + Send + Sync>(
    function: &'static Chunked<F>,
    draw: impl Fn(F) -> View + Send + 'static,
) -> View {
    function.view(move |function| draw(function).inner()).erased()
}

/// Several views, with no element around them.
pub fn all(children: Vec<View>) -> View {
    inner_views(children).erased()
}

fn inner_views(views: Vec<View>) -> Vec<AnyView> {
    views.into_iter().map(View::inner).collect()
}

/// Any element that needs no listener. A redraw patches it in place only if `tag` is in capitals, as the DOM has it.
pub fn element(
    tag: &'static str,
    class: &'static str,
    attributes: &[(&'static str, &str)],
    children: Vec<View>,
) -> View {
    let attributes = attributes.iter().map(|&(name, value)| custom_attribute(name, value.to_owned()).into_any_attr());
    let class = (!class.is_empty()).then_some(class);
    custom(tag).attr("class", class).child(inner_views(children)).add_any_attr(attributes.collect::<Vec<_>>()).erased()
}

/// An element with one child, and no class or attributes.
pub fn wrap(tag: &'static str, child: View) -> View {
    element(tag, "", &[], vec![child])
}
