use std::{fmt, str::FromStr};

use bytemuck::{CheckedBitPattern, NoUninit};
use half::{bf16, f16};
use num_complex::{Complex32, Complex64};

use crate::{Error, Result, fail};

/// A Rust type that has a [`DType`].
pub trait Element: NoUninit + CheckedBitPattern + Send + Sync + sealed::Sealed {
    /// The dtype of this type.
    const DTYPE: DType;
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! dtypes {
    ($($variant:ident = $code:literal, $name:literal, $element:ty;)+) => {
        /// The type of a tensor's elements. The numbers are the same on the wire, in C and in Fortran.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum DType {
            $(#[doc = $name] $variant = $code,)+
        }

        impl DType {
            /// Every dtype, in order of its number.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Bytes in one element.
            pub const fn size(self) -> usize {
                match self {
                    $(Self::$variant => size_of::<$element>(),)+
                }
            }

            /// The name that NumPy uses.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// The dtype with this number.
            pub fn from_code(code: i32) -> Result<Self> {
                match code {
                    $($code => Ok(Self::$variant),)+
                    _ => fail!(InvalidArgument, "unknown dtype {code}; dtypes run from 1 to {}", Self::ALL.len()),
                }
            }
        }

        $(impl sealed::Sealed for $element {}
        impl Element for $element {
            const DTYPE: DType = DType::$variant;
        })+
    };
}

dtypes! {
    Bool = 1, "bool", bool;
    I8 = 2, "int8", i8;
    I16 = 3, "int16", i16;
    I32 = 4, "int32", i32;
    I64 = 5, "int64", i64;
    U8 = 6, "uint8", u8;
    U16 = 7, "uint16", u16;
    U32 = 8, "uint32", u32;
    U64 = 9, "uint64", u64;
    F16 = 10, "float16", f16;
    BF16 = 11, "bfloat16", bf16;
    F32 = 12, "float32", f32;
    F64 = 13, "float64", f64;
    Complex64 = 14, "complex64", Complex32;
    Complex128 = 15, "complex128", Complex64;
}

impl DType {
    /// Whether some value of this dtype is beyond the range of the other.
    pub fn may_not_fit(self, to: Self) -> bool {
        crate::kernel::may_not_fit(self, to)
    }

    /// Whether it is a real floating-point type.
    pub fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::BF16 | Self::F32 | Self::F64)
    }

    /// Refuses the casts that have no meaning: those that would drop an imaginary part.
    pub fn check_cast(self, to: Self) -> Result<()> {
        let complex = |dtype| matches!(dtype, Self::Complex64 | Self::Complex128);
        if complex(self) && !complex(to) {
            fail!(Mismatch, "casting {self} to {to} would drop the imaginary part");
        }
        Ok(())
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for DType {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match Self::ALL.iter().find(|dtype| dtype.name() == name) {
            Some(&dtype) => Ok(dtype),
            None => {
                let known = Self::ALL.iter().map(|dtype| dtype.name()).collect::<Vec<_>>().join(", ");
                fail!(InvalidArgument, "dtype {name} cannot be stored; use one of {known}")
            }
        }
    }
}
