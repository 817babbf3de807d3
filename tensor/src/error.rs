/// The result of anything in Tensorwell that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, for a program to act on. The numbers are the same on the wire, in C and in Fortran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum ErrorKind {
    /// Nothing has that name.
    NotFound = 1,
    /// A wait ran out.
    Timeout = 2,
    /// The server's memory limit leaves no room.
    StoreFull = 3,
    /// The dtype, shape or type differs from the one asked for.
    Mismatch = 4,
    /// The request cannot be right, whatever is stored.
    InvalidArgument = 5,
    /// The server cannot be reached. The operation did not happen.
    Unavailable = 6,
    /// The server was lost after the request went out, so the operation may have happened.
    OutcomeUnknown = 7,
    /// The token is missing or wrong.
    Unauthenticated = 8,
    /// The condition of a conditional add does not hold.
    Conflict = 9,
    /// The host program ended a wait.
    Interrupted = 10,
    /// This process cannot allocate or map the memory it needs.
    OutOfMemory = 11,
    /// A fault in Tensorwell.
    Internal = 12,
    /// A stream's writer died or gave up.
    WriterLost = 13,
    /// The function that was called failed, or its worker died.
    WorkerFailed = 14,
}

impl ErrorKind {
    /// Every kind, in order of its number.
    pub const ALL: [Self; 14] = {
        use ErrorKind::*;
        [
            NotFound,
            Timeout,
            StoreFull,
            Mismatch,
            InvalidArgument,
            Unavailable,
            OutcomeUnknown,
            Unauthenticated,
            Conflict,
            Interrupted,
            OutOfMemory,
            Internal,
            WriterLost,
            WorkerFailed,
        ]
    };

    /// An error of this kind.
    #[cold]
    pub fn error(self, message: impl Into<String>) -> Error {
        Error { kind: self, message: message.into().into_boxed_str() }
    }
}

/// A kind, for programs, and a message that names the cause, for people.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: Box<str>,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The same error, led by the name of the entry or tensor that it concerns.
    #[cold]
    pub fn about(self, name: &str) -> Self {
        self.kind.error(format!("{name:?}: {}", self.message))
    }
}

/// Returns an [`Error`] of the given [`ErrorKind`] with a formatted message.
#[macro_export]
macro_rules! fail {
    ($kind:ident, $($message:tt)+) => {
        return Err($crate::ErrorKind::$kind.error(format!($($message)+)).into())
    };
}
