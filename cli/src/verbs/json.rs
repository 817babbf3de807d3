//! JSON for programs.

use serde_json::{Value, json};
use tensorwell::{Attribute, Attributes, Values};

/// One line of ASCII. JSON itself lets through some characters that terminals obey.
pub fn line(value: &Value) -> String {
    let mut line = String::new();
    for unit in value.to_string().encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ ..0x7f) => line.push(byte.into()),
            _ => line += &format!("\\u{unit:04x}"),
        }
    }
    line + "\n"
}

pub fn attributes(attributes: &Attributes) -> Value {
    attributes.iter().map(|(name, value)| (name, attribute(value))).collect()
}

pub fn attribute(attribute: &Attribute) -> Value {
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let mut list = match attribute.values() {
        Values::Bool(values) => json!(values),
        Values::I32(values) => json!(values),
        Values::I64(values) => json!(values),
        Values::U32(values) => json!(values),
        Values::U64(values) => json!(values),
        Values::F32(values) => values.iter().map(float).collect(),
        Values::F64(values) => values.iter().map(float).collect(),
        Values::String(values) => json!(values),
        Values::Bytes(values) => values.iter().map(|bytes| hex(bytes)).collect(),
        Values::DType(values) => values.iter().map(|dtype| dtype.name()).collect(),
    };
    if attribute.is_list() { list } else { list[0].take() }
}

/// By way of its shortest text, so that a float32 gains no digits. NaN and infinities stay text.
fn float(value: impl std::fmt::Debug) -> Value {
    let text = format!("{value:?}");
    text.parse().ok().and_then(serde_json::Number::from_f64).map_or(Value::String(text), Value::Number)
}
