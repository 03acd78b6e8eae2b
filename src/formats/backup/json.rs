//! Parsed JSON, behind the few questions that the reader asks of it.
//! The page uses the browser's own parser, since serde_json would be a tenth of its download.

use crate::model::refusal::Refusal;

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod parsed {
    #[derive(Clone)]
    pub struct Json(serde_json::Value);

    impl Json {
        pub fn parse(text: &str) -> Result<Self, String> {
            serde_json::from_str(text).map(Self).map_err(|error| error.to_string())
        }

        pub fn is_null(&self) -> bool {
            self.0.is_null()
        }

        pub(super) fn as_number(&self) -> Option<f64> {
            self.0.as_f64()
        }

        pub(super) fn as_flag(&self) -> Option<bool> {
            self.0.as_bool()
        }

        pub(super) fn as_text(&self) -> Option<String> {
            self.0.as_str().map(str::to_owned)
        }

        pub(super) fn into_items(self) -> Option<Vec<Self>> {
            let serde_json::Value::Array(items) = self.0 else { return None };
            Some(items.into_iter().map(Self).collect())
        }

        pub(super) fn into_members(self) -> Option<Vec<(String, Self)>> {
            let serde_json::Value::Object(members) = self.0 else { return None };
            Some(members.into_iter().map(|(key, value)| (key, Self(value))).collect())
        }
    }
}

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod parsed {
    use js_sys::{Array, Object, Reflect};
    use wasm_bindgen::{JsCast, JsValue};

    #[derive(Clone)]
    pub struct Json(pub JsValue);

    impl Json {
        pub fn parse(text: &str) -> Result<Self, String> {
            js_sys::JSON::parse(text)
                .map(Self)
                .map_err(|error| error.unchecked_into::<js_sys::Error>().message().into())
        }

        pub fn is_null(&self) -> bool {
            self.0.is_null_or_undefined()
        }

        pub(super) fn as_number(&self) -> Option<f64> {
            self.0.as_f64()
        }

        pub(super) fn as_flag(&self) -> Option<bool> {
            self.0.as_bool()
        }

        pub(super) fn as_text(&self) -> Option<String> {
            self.0.as_string()
        }

        pub(super) fn into_items(self) -> Option<Vec<Self>> {
            Some(self.0.dyn_ref::<Array>()?.iter().map(Self).collect())
        }

        pub(super) fn into_members(self) -> Option<Vec<(String, Self)>> {
            let object: &Object = (self.0.is_object() && !Array::is_array(&self.0)).then(|| self.0.unchecked_ref())?;
            let member = |key: JsValue| Some((key.as_string()?, Self(Reflect::get(object, &key).ok()?)));
            Object::keys(object).iter().map(member).collect()
        }
    }
}

pub use parsed::Json;

impl Json {
    pub fn number(&self, what: &'static str) -> Result<f64, Refusal> {
        self.as_number().filter(|number| number.is_finite()).ok_or_else(|| Refusal::must_be(what, "a number"))
    }

    pub fn text(&self, what: &'static str) -> Result<String, Refusal> {
        self.as_text().ok_or_else(|| Refusal::must_be(what, "text"))
    }

    pub fn items(self, what: &'static str) -> Result<Vec<Self>, Refusal> {
        self.into_items().ok_or_else(|| Refusal::must_be(what, "a list"))
    }

    pub fn numbers(self, what: &'static str) -> Result<Vec<f64>, Refusal> {
        let mut numbers = Vec::new();
        for item in self.items(what)? {
            numbers.push(item.number(what)?);
        }
        Ok(numbers)
    }

    pub fn members(self, what: &'static str) -> Result<Members, Refusal> {
        self.into_members().map(Members).ok_or_else(|| Refusal::must_be(what, "an object"))
    }
}

/// An object's members, taken out one by one. A `null` counts as left out.
pub struct Members(Vec<(String, Json)>);

impl Members {
    pub fn take(&mut self, key: &str) -> Option<Json> {
        let position = self.0.iter().position(|(known, _)| known == key)?;
        Some(self.0.swap_remove(position).1).filter(|value| !value.is_null())
    }

    pub fn required(&mut self, key: &'static str) -> Result<Json, Refusal> {
        self.take(key).ok_or_else(|| Refusal::must_be(key, "given"))
    }

    pub fn number(&mut self, key: &'static str) -> Result<Option<f64>, Refusal> {
        self.take(key).map(|value| value.number(key)).transpose()
    }

    pub fn text(&mut self, key: &'static str) -> Result<Option<String>, Refusal> {
        self.take(key).map(|value| value.text(key)).transpose()
    }

    pub fn flag(&mut self, key: &'static str) -> Result<Option<bool>, Refusal> {
        self.take(key).map(|value| value.as_flag().ok_or_else(|| Refusal::must_be(key, "true or false"))).transpose()
    }

    pub fn required_text(&mut self, key: &'static str) -> Result<String, Refusal> {
        self.required(key)?.text(key)
    }

    pub fn list(&mut self, key: &'static str) -> Result<Vec<Json>, Refusal> {
        self.required(key)?.items(key)
    }

    /// Refuses any member that has not been taken.
    pub fn finish(mut self) -> Result<(), Refusal> {
        self.0.pop().map_or(Ok(()), |(key, _)| Err(Refusal::UnknownKey(key)))
    }
}
