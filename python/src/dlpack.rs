//! NumPy speaks DLPack for every dtype but bfloat16, which passes through it disguised as uint16.

use pyo3::prelude::*;
use pyo3::types::PyCapsule;

/// Where the type code of a `DLTensor` is: after its data, device and rank.
const CODE_AT: usize = 20;
/// Where the `DLTensor` of a `DLManagedTensorVersioned` is: after its version, context, deleter and flags.
const VERSIONED_TENSOR_AT: usize = 32;

/// Changes the type code of an unconsumed 16-bit tensor, and says whether it had the old one.
#[pyfunction]
pub fn retag_capsule(capsule: &Bound<'_, PyCapsule>, old: u8, new: u8) -> PyResult<bool> {
    let (name, tensor_at) = match capsule.is_valid_checked(Some(c"dltensor")) {
        true => (c"dltensor", 0),
        false => (c"dltensor_versioned", VERSIONED_TENSOR_AT),
    };
    let managed = capsule.pointer_checked(Some(name))?;
    // SAFETY: a capsule of this name holds that struct, and belongs to the caller until it is consumed.
    let [code, bits] = unsafe { managed.byte_add(tensor_at + CODE_AT).cast::<[u8; 2]>().as_mut() };
    let matches = (*code, *bits) == (old, 16);
    if matches {
        *code = new;
    }
    Ok(matches)
}
