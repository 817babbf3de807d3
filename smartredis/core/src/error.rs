use tensorwell::ErrorKind;

pub type Result<T> = std::result::Result<T, Error>;

/// The values of `SRError`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    BadAlloc = 1,
    Database = 2,
    Internal = 3,
    Runtime = 4,
    Parameter = 5,
    Timeout = 6,
    Key = 7,
    Type = 9,
}

#[derive(Debug)]
pub struct Error {
    pub code: Code,
    pub message: String,
    /// What the Tensorwell client made of it, if it came from there.
    pub kind: Option<ErrorKind>,
}

impl Code {
    pub fn error(self, message: String) -> Error {
        Error { code: self, message, kind: None }
    }
}

impl From<tensorwell::Error> for Error {
    fn from(error: tensorwell::Error) -> Self {
        let code = match error.kind() {
            ErrorKind::Timeout => Code::Timeout,
            ErrorKind::OutOfMemory => Code::BadAlloc,
            ErrorKind::Unavailable | ErrorKind::OutcomeUnknown | ErrorKind::Unauthenticated => Code::Database,
            ErrorKind::Internal => Code::Internal,
            _ => Code::Runtime,
        };
        Self { code, message: error.to_string(), kind: Some(error.kind()) }
    }
}

impl Error {
    pub(crate) fn is_missing(&self) -> bool {
        matches!(self.kind, Some(ErrorKind::NotFound))
    }

    /// SmartRedis has a code of its own for a missing dataset, but not for a missing tensor.
    pub(crate) fn missing_is_key(error: tensorwell::Error) -> Self {
        let error = Self::from(error);
        if error.is_missing() { Self { code: Code::Key, ..error } } else { error }
    }
}

/// The refusal of a call that administers Redis.
pub fn no_administration(call: &str) -> Error {
    Code::Runtime.error(format!("{call} administers Redis, and a Tensorwell store has no Redis"))
}

/// Returns an error with a [`Code`] and a formatted message.
#[macro_export]
macro_rules! refuse {
    ($code:ident, $($message:tt)+) => {
        return Err($crate::Code::$code.error(format!($($message)+)).into())
    };
}
