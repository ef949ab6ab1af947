//! The one way in which options cross. A misspelt one is an error, though serde would never look at it.

use js_sys::{Array, Object};
use serde::de::{self, DeserializeOwned, Visitor};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Failure, Result, deserialize};

#[wasm_bindgen]
extern "C" {
    /// A caller's object of options.
    #[wasm_bindgen(extends = Object, typescript_type = "object")]
    pub type Options;
}

impl Options {
    /// The options as a struct, which must have a field for each.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        self.allow_only(fields_of::<T>())?;
        self.pick()
    }

    /// The options as two structs: the library's settings, say, and a few that only this function has.
    #[cfg(feature = "full")]
    pub fn read_both<A: DeserializeOwned, B: DeserializeOwned>(&self) -> Result<(A, B)> {
        self.allow_only(&[fields_of::<A>(), fields_of::<B>()].concat())?;
        Ok((self.pick()?, self.pick()?))
    }

    /// For a function that has no options of its own.
    #[cfg(feature = "full")]
    pub fn expect_none(&self) -> Result<()> {
        self.allow_only(&[])
    }

    fn allow_only(&self, names: &[&str]) -> Result<()> {
        let mut given = Object::keys(self).into_iter().filter_map(|key| key.as_string());
        let Some(unknown) = given.find(|key| !names.contains(&key.as_str())) else { return Ok(()) };
        let advice = if names.is_empty() { "leave it out".into() } else { format!("choose from {}", names.join(", ")) };
        Err(Failure::new("BAD_OPTION", format!("there is no option \"{unknown}\"; {advice}")))
    }

    fn pick<T: DeserializeOwned>(&self) -> Result<T> {
        deserialize(JsValue::from(self)).map_err(|mut failure| {
            // Serde does not say which field it was reading, so each is tried alone.
            let fails_alike = |entry: &JsValue| {
                let alone = Object::from_entries(&Array::of1(entry)).map(|alone| deserialize::<T>(alone.into()));
                matches!(alone, Ok(Err(its_own)) if its_own.message == failure.message)
            };
            let at = Object::entries(self).iter().position(|entry| fails_alike(&entry));
            let key = at.and_then(|at| Object::keys(self).get(at as u32).as_string());
            if let Some(key) = key.filter(|_| !failure.message.starts_with("missing field")) {
                failure.message = format!("the option \"{key}\" is wrong ({})", failure.message);
            }
            failure
        })
    }
}

/// The names of a struct's fields, which it tells whatever it is asked to read itself from.
fn fields_of<T: DeserializeOwned>() -> &'static [&'static str] {
    let mut fields: &[&str] = &[];
    let _ = T::deserialize(FieldNames(&mut fields));
    fields
}

struct FieldNames<'a>(&'a mut &'static [&'static str]);

impl<'de> de::Deserializer<'de> for FieldNames<'_> {
    type Error = de::value::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> std::result::Result<V::Value, Self::Error> {
        *self.0 = fields;
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> std::result::Result<V::Value, Self::Error> {
        Err(de::Error::custom("only the names were wanted"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
