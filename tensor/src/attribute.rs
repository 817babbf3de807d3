use std::fmt;

use crate::limits::{MAX_ATTRIBUTE_BYTES, check_name};
use crate::{DType, Result, fail};

/// A Rust type that an attribute can hold.
pub trait AttributeValue: Clone {
    /// The attribute type of this Rust type.
    const TYPE: AttributeType;
    #[doc(hidden)]
    fn wrap(values: Vec<Self>) -> Values;
    #[doc(hidden)]
    fn peek(values: &Values) -> Option<&[Self]>;
}

macro_rules! attribute_types {
    ($($variant:ident = $code:literal, $name:literal, $value:ty;)+) => {
        /// The type of an attribute's values. The numbers are the same in C and in Fortran.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum AttributeType {
            $(#[doc = $name] $variant = $code,)+
        }

        impl AttributeType {
            /// Every type, in order of its number.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used in messages.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        /// The values of an attribute.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Values {
            $(#[doc = $name] $variant(Vec<$value>),)+
        }

        impl Values {
            fn type_and_count(&self) -> (AttributeType, usize) {
                match self {
                    $(Self::$variant(values) => (AttributeType::$variant, values.len()),)+
                }
            }

            /// The type of these.
            pub fn value_type(&self) -> AttributeType {
                self.type_and_count().0
            }

            fn append(&mut self, more: Self) -> Result<()> {
                match (self, more) {
                    $((Self::$variant(values), Self::$variant(more)) => values.extend(more),)+
                    (own, more) => fail!(Mismatch, "its values are {}, not {}", own.value_type(), more.value_type()),
                }
                Ok(())
            }

            fn slot_bytes(&self) -> usize {
                match self {
                    $(Self::$variant(values) => size_of_val(&values[..]),)+
                }
            }
        }

        $(impl AttributeValue for $value {
            const TYPE: AttributeType = AttributeType::$variant;
            fn wrap(values: Vec<Self>) -> Values {
                Values::$variant(values)
            }
            fn peek(values: &Values) -> Option<&[Self]> {
                if let Values::$variant(values) = values { Some(values) } else { None }
            }
        })+
    };
}

attribute_types! {
    Bool = 1, "bool", bool;
    I32 = 2, "int32", i32;
    I64 = 3, "int64", i64;
    U32 = 4, "uint32", u32;
    U64 = 5, "uint64", u64;
    F32 = 6, "float32", f32;
    F64 = 7, "float64", f64;
    String = 8, "string", String;
    Bytes = 9, "bytes", Box<[u8]>;
    DType = 10, "dtype", DType;
}

impl fmt::Display for AttributeType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One value, or a list of values of one type. A list of one is still a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    values: Values,
    is_list: bool,
}

impl Attribute {
    /// Refuses a single value that is not exactly one.
    pub fn new(values: Values, is_list: bool) -> Result<Self> {
        let (_, count) = values.type_and_count();
        if !is_list && count != 1 {
            fail!(InvalidArgument, "an attribute that is not a list has one value, not {count}");
        }
        Ok(Self { values, is_list })
    }

    /// Adds values of its type, which makes it a list.
    pub fn extend(&mut self, more: Values) -> Result<()> {
        self.values.append(more).inspect(|()| self.is_list = true)
    }

    /// The values.
    pub fn values(&self) -> &Values {
        &self.values
    }

    /// Whether this is a list.
    pub fn is_list(&self) -> bool {
        self.is_list
    }

    /// The type of the values.
    pub fn value_type(&self) -> AttributeType {
        self.values.value_type()
    }

    /// The number of values.
    pub fn count(&self) -> usize {
        self.values.type_and_count().1
    }

    /// Refuses a getter of another type, or a list where one value is wanted. An empty list is of any type.
    pub fn check_getter(&self, wanted: AttributeType, wants_list: bool) -> Result<()> {
        if (self.value_type() != wanted && self.count() > 0) || (self.is_list && !wants_list) {
            let list = |is_list| if is_list { "a list of " } else { "" };
            let (is, asked) = (list(self.is_list), list(wants_list));
            fail!(Mismatch, "the attribute is {is}{}, not {asked}{wanted}", self.value_type());
        }
        Ok(())
    }

    /// The bytes that count towards the limit.
    fn byte_len(&self) -> usize {
        // An empty string counts as a byte, so that a list of them is bounded too.
        match &self.values {
            Values::String(values) => values.iter().map(|value| value.len().max(1)).sum(),
            Values::Bytes(values) => values.iter().map(|value| value.len().max(1)).sum(),
            values => values.slot_bytes(),
        }
    }
}

impl<T: AttributeValue> From<T> for Attribute {
    fn from(value: T) -> Self {
        Self { values: T::wrap(vec![value]), is_list: false }
    }
}

impl<T: AttributeValue> From<Vec<T>> for Attribute {
    fn from(values: Vec<T>) -> Self {
        Self { values: T::wrap(values), is_list: true }
    }
}

impl From<&str> for Attribute {
    fn from(value: &str) -> Self {
        value.to_owned().into()
    }
}

/// Named attributes, in the order in which they were first set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attributes(Option<Box<Table>>);

/// Boxed because most entries have no attributes.
#[derive(Clone, Debug, Default, PartialEq)]
struct Table {
    by_name: indexmap::IndexMap<Box<str>, Attribute>,
    byte_len: usize,
}

impl Attributes {
    /// No attributes.
    pub const fn new() -> Self {
        Self(None)
    }

    /// Sets or replaces one. Past the limit nothing changes.
    pub fn set(&mut self, name: &str, value: impl Into<Attribute>) -> Result<()> {
        check_name(name)?;
        let value = value.into();
        let kept = self.0.as_ref().map_or(0, |table| {
            table.byte_len - table.by_name.get(name).map_or(0, |old| name.len() + old.byte_len())
        });
        let byte_len = within_limit(kept + name.len() + value.byte_len())?;
        let table = self.0.get_or_insert_default();
        table.by_name.insert(name.into(), value);
        table.byte_len = byte_len;
        Ok(())
    }

    /// Adds values to one, or sets it, in time that does not grow with it. Past the limit nothing changes.
    pub fn extend(&mut self, name: &str, more: impl Into<Attribute>) -> Result<()> {
        let more = more.into();
        let Some(table) = self.0.as_mut().filter(|table| table.by_name.contains_key(name)) else {
            return self.set(name, more);
        };
        let byte_len = within_limit(table.byte_len + more.byte_len())?;
        table.by_name[name].extend(more.values).inspect(|()| table.byte_len = byte_len)
    }

    /// Adds those of `defaults` that it lacks.
    pub fn fill_in(&mut self, defaults: &Self) -> Result<()> {
        for (name, value) in defaults.iter() {
            if !self.contains(name) {
                self.set(name, value.clone())?;
            }
        }
        Ok(())
    }

    /// The attribute of this name, whatever its type.
    pub fn attribute(&self, name: &str) -> Result<&Attribute> {
        match self.0.as_ref().and_then(|table| table.by_name.get(name)) {
            Some(attribute) => Ok(attribute),
            None => fail!(NotFound, "no attribute is named {name:?}"),
        }
    }

    /// Whether there is one of this name.
    pub fn contains(&self, name: &str) -> bool {
        self.0.as_ref().is_some_and(|table| table.by_name.contains_key(name))
    }

    /// A single value of exactly this type.
    pub fn get<T: AttributeValue>(&self, name: &str) -> Result<&T> {
        Ok(&self.typed(name, false)?[0])
    }

    /// The values of exactly this type; a single value reads as a list of one.
    pub fn get_list<T: AttributeValue>(&self, name: &str) -> Result<&[T]> {
        self.typed(name, true)
    }

    fn typed<T: AttributeValue>(&self, name: &str, wants_list: bool) -> Result<&[T]> {
        let attribute = self.attribute(name)?;
        attribute.check_getter(T::TYPE, wants_list).map_err(|error| error.about(name))?;
        Ok(T::peek(&attribute.values).unwrap_or_default())
    }

    /// The name and attribute at a position.
    pub fn at(&self, index: usize) -> Result<(&str, &Attribute)> {
        match self.0.as_ref().and_then(|table| table.by_name.get_index(index)) {
            Some((name, attribute)) => Ok((name, attribute)),
            None => fail!(NotFound, "there are {} attributes, so none at index {index}", self.len()),
        }
    }

    /// Names and attributes, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Attribute)> {
        self.0.iter().flat_map(|table| &table.by_name).map(|(name, attribute)| (&**name, attribute))
    }

    /// The number of attributes.
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |table| table.by_name.len())
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// An estimate, on the high side, of the memory that these take.
    pub fn heap_bytes(&self) -> usize {
        const PER_TABLE: usize = 384;
        const PER_ATTRIBUTE: usize = 224;
        const PER_STRING: usize = 64;
        let each = self.iter().map(|(_, attribute)| match attribute.values {
            Values::String(_) | Values::Bytes(_) => PER_ATTRIBUTE + PER_STRING * attribute.count(),
            _ => PER_ATTRIBUTE,
        });
        self.0.as_ref().map_or(0, |table| PER_TABLE + table.byte_len + each.sum::<usize>())
    }
}

fn within_limit(byte_len: usize) -> Result<usize> {
    if byte_len > MAX_ATTRIBUTE_BYTES {
        fail!(InvalidArgument, "{byte_len} bytes of attributes are over the limit of {MAX_ATTRIBUTE_BYTES}");
    }
    Ok(byte_len)
}
