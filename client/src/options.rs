use std::time::Duration;

use tensorwell_tensor::{Attributes, Conversion, Layout, Scalar};

/// What a client's calls do beyond the plain verb. Each call heeds the fields that concern it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// How long reads wait for a name, adds for room, and calls for their answer. [`Duration::MAX`] is
    /// without end. Without one, reads and adds do not wait, and calls heed `TENSORWELL_TIMEOUT`.
    pub wait: Option<Duration>,
    /// Reads count only later versions.
    pub newer_than: u64,
    /// Reads select and cast; adds cast.
    pub conversion: Conversion,
    /// Reads that allocate use this layout instead of the writer's.
    pub layout: Option<Layout>,
    /// Reads of datasets take only the tensors of these names.
    pub tensors: Vec<String>,
    /// Reads from a step join the ranks' own tensors along this axis, which counts from the end if negative.
    pub join: Option<i32>,
    /// Reads from a step put this where no block is.
    pub fill: Option<Scalar>,
    /// What is added goes after this long.
    pub ttl: Option<Duration>,
    /// Adds happen only if this is the current version. 0 means only if the name is free.
    pub if_version: Option<u64>,
    /// Calls need this version of the model, unless it is 0.
    pub pin: u64,
    /// Adds of single tensors, and calls, carry these.
    pub attributes: Attributes,
}

impl Options {
    /// That of a read or an add.
    pub(crate) fn wait(&self) -> Duration {
        self.wait.unwrap_or_default()
    }
}

/// Defines the methods that derive a client with one option changed, in terms of `with` and `options`.
macro_rules! option_methods {
    () => {
        $crate::options::option_methods! {
            /// Reads wait this long for a name, adds for room, and calls for their answer. `Duration::MAX` is without end.
            waiting(length: std::time::Duration) |options| options.wait = Some(length);
            /// Reads count only versions after this one.
            newer_than(version: u64) |options| options.newer_than = version;
            /// Reads take this part of each tensor.
            selecting(slices: &[$crate::Slice]) |options| options.conversion.select = slices.to_vec();
            /// Reads and adds cast to this dtype.
            casting(dtype: $crate::DType) |options| options.conversion.dtype = Some(dtype);
            /// Reads return tensors in this layout.
            in_layout(layout: $crate::Layout) |options| options.layout = Some(layout);
            /// Reads of datasets take only these tensors.
            only(names: &[&str]) |options| options.tensors = names.iter().map(|&name| name.into()).collect();
            /// Reads from a step join the ranks' own tensors along this axis.
            joining(axis: i32) |options| options.join = Some(axis);
            /// Reads from a step put this where no block is.
            filling(value: impl Into<$crate::Scalar>) |options| options.fill = Some(value.into());
            /// What is added goes after this long.
            with_ttl(length: std::time::Duration) |options| options.ttl = Some(length);
            /// Adds fail with `Conflict` unless this is the current version.
            if_version(version: u64) |options| options.if_version = Some(version);
            /// Adds fail with `Conflict` unless the name is free.
            if_absent() |options| options.if_version = Some(0);
            /// Calls need this version of the model.
            pinning(version: u64) |options| options.pin = version;
            /// Adds of single tensors, and calls, carry these attributes.
            with_attributes(attributes: $crate::Attributes) |options| options.attributes = attributes;
        }
    };
    ($($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty)?) |$options:ident| $change:expr;)+) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $name(&self $(, $argument: $type)?) -> Self {
            let mut $options = self.options().clone();
            $change;
            self.with($options)
        }
    )+};
}
pub(crate) use option_methods;
