//! The native half of the Python package: the blocking client, and NumPy arrays to and from its types.

#![allow(unsafe_code, clippy::too_many_arguments)]

mod arrays;
mod attributes;
mod call;
mod client;
mod closable;
mod dlpack;
mod errors;
mod read;
mod smartredis;
mod stream;
mod write;

#[global_allocator]
static ALLOCATOR: tensorwell::Allocator = tensorwell::Allocator;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arrays::Memory, call::PendingCall, call::Worker, client::Client, dlpack::retag_capsule,
        stream::Reader, stream::Writer, write::Reservation,
    };

    #[pymodule_export]
    use crate::smartredis::smartredis;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The first use of NumPy holds a lock without the GIL, and a child forked just then would wait for it forever.
    #[pymodule_init]
    fn load_numpy(module: &pyo3::Bound<'_, pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        crate::arrays::numpy_dtype(module.py(), tensorwell::DType::F64).map(drop)
    }
}
