//! Fills a document's type from parsed TOML. It notes every key that the type does not know, and gives each error the
//! place of its value.
//!
//! The `toml` crate's own deserializer is compiled several times over for each type that it fills. Together with
//! `serde_ignored`, that was a twentieth of the page's download. This one is compiled once for each type.

use std::cell::RefCell;
use std::fmt::Display;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use toml::Spanned;
use toml::de::{DeString, DeValue};

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    pub message: String,
    /// Where the innermost value that is wrong begins, in bytes from the start of the text.
    pub offset: Option<usize>,
}

impl de::Error for ReadError {
    fn custom<T: Display>(message: T) -> Self {
        Self { message: message.to_string(), offset: None }
    }
}

/// Returns the filled type, and the path of each key that it does not know, such as `touch.sise`.
pub fn read<T: DeserializeOwned>(root: &DeValue) -> Result<(T, Vec<String>), ReadError> {
    let unknown_keys = RefCell::default();
    let filled = T::deserialize(Reader { value: root, path: "", unknown_keys: &unknown_keys })?;
    Ok((filled, unknown_keys.into_inner()))
}

/// The deserializer of one value.
#[derive(Clone, Copy)]
struct Reader<'a> {
    value: &'a DeValue<'a>,
    path: &'a str,
    unknown_keys: &'a RefCell<Vec<String>>,
}

/// A key of a table with its value, or an item of an array with its index as the key.
struct Entry<'a> {
    key: Spanned<DeString<'a>>,
    value: &'a Spanned<DeValue<'a>>,
}

/// The entries of a table or an array that have yet to be read.
struct Entries<'a> {
    parent: Reader<'a>,
    rest: std::vec::IntoIter<Entry<'a>>,
    /// The entry whose key has been read, and whose value is next.
    current: Option<Entry<'a>>,
}

impl<'a> Reader<'a> {
    fn wrong_type(self, expected: &dyn Expected) -> ReadError {
        let found = match self.value {
            DeValue::String(text) => Unexpected::Str(text),
            DeValue::Integer(_) => {
                self.integer(expected).map_or(Unexpected::Other("integer"), Unexpected::Signed)
            }
            DeValue::Float(number) => Unexpected::Float(number.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(value) => Unexpected::Bool(*value),
            DeValue::Datetime(_) => Unexpected::Other("date"),
            DeValue::Array(_) => Unexpected::Seq,
            DeValue::Table(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, expected)
    }

    fn integer(self, expected: &dyn Expected) -> Result<i64, ReadError> {
        let number = self.value.as_integer().ok_or_else(|| self.wrong_type(expected))?;
        i64::from_str_radix(number.as_str(), number.radix()).map_err(de::Error::custom)
    }

    fn text(self, expected: &dyn Expected) -> Result<&'a str, ReadError> {
        self.value.as_str().ok_or_else(|| self.wrong_type(expected))
    }

    fn table(self, expected: &dyn Expected) -> Result<Entries<'a>, ReadError> {
        let table = self.value.as_table().ok_or_else(|| self.wrong_type(expected))?;
        Ok(self.with_entries(table.iter().map(|(key, value)| Entry { key: key.clone(), value }).collect()))
    }

    fn array(self, expected: &dyn Expected) -> Result<Entries<'a>, ReadError> {
        let items = self.value.as_array().ok_or_else(|| self.wrong_type(expected))?.iter().enumerate();
        let entries =
            items.map(|(index, value)| Entry { key: Spanned::new(0..0, index.to_string().into()), value });
        Ok(self.with_entries(entries.collect()))
    }

    fn with_entries(self, entries: Vec<Entry<'a>>) -> Entries<'a> {
        Entries { parent: self, rest: entries.into_iter(), current: None }
    }

    fn path_to(self, key: &str) -> String {
        if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) }
    }
}

impl ReadError {
    fn or_at(self, offset: usize) -> Self {
        Self { offset: self.offset.or(Some(offset)), ..self }
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = ReadError;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, ReadError> {
        self.current = self.rest.next();
        let Some(Entry { key, .. }) = &self.current else { return Ok(None) };
        let reader = Reader { value: &DeValue::String(key.get_ref().clone()), ..self.parent };
        seed.deserialize(reader).map(Some).map_err(|error| error.or_at(key.span().start))
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, ReadError> {
        let Entry { key, value } = self.current.take().expect("serde reads a key before its value");
        let reader =
            Reader { value: value.get_ref(), path: &self.parent.path_to(key.get_ref()), ..self.parent };
        seed.deserialize(reader).map_err(|error| error.or_at(value.span().start))
    }
}

impl<'de> de::SeqAccess<'de> for Entries<'_> {
    type Error = ReadError;

    fn next_element_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<Option<V::Value>, ReadError> {
        self.current = self.rest.next();
        self.current.is_some().then(|| de::MapAccess::next_value_seed(self, seed)).transpose()
    }
}

/// Defines methods of `Deserializer` that each read the value with `$read` and hand it to the visitor's `$visit`.
macro_rules! read_as {
    ($read:ident, $visit:ident: $($method:ident($($unused:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, ReadError> {
            let value = self.$read(&visitor)?;
            visitor.$visit(value)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = ReadError;

    read_as!(integer, visit_i64: deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64());
    read_as!(integer, visit_i64: deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64());
    read_as!(text, visit_str: deserialize_char() deserialize_str() deserialize_string() deserialize_identifier());
    read_as!(array, visit_seq: deserialize_seq() deserialize_tuple(usize) deserialize_tuple_struct(&str, usize));
    read_as!(table, visit_map: deserialize_map() deserialize_struct(&str, &[&str]));
    serde::forward_to_deserialize_any!(bool f32 f64 bytes byte_buf unit unit_struct);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match self.value {
            DeValue::String(_) => self.deserialize_str(visitor),
            DeValue::Integer(_) => self.deserialize_i64(visitor),
            DeValue::Float(number) => visitor.visit_f64(number.as_str().parse().map_err(de::Error::custom)?),
            DeValue::Boolean(value) => visitor.visit_bool(*value),
            DeValue::Array(_) => self.deserialize_seq(visitor),
            DeValue::Table(_) | DeValue::Datetime(_) => self.deserialize_map(visitor),
        }
    }

    /// TOML has no null: a value that is `None` is left out.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_newtype_struct(self)
    }

    /// A variant is its name, or a table whose one key is its name.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        if let Some(name) = self.value.as_str() {
            return visitor.visit_enum(StrDeserializer::new(name));
        }
        let variant = self.table(&visitor)?;
        visitor.visit_enum(MapAccessDeserializer::new(variant))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        self.unknown_keys.borrow_mut().push(self.path.to_owned());
        visitor.visit_unit()
    }
}
