//! To and from DLPack's versioned managed tensor, whose layout is that of dlpack.h, version 1.

use std::ffi::c_void;
use std::sync::{Arc, Mutex};

use tensorwell::{ArrayRef, DType, Descriptor, Strides, fail};

use crate::boundary::exported;
use crate::constants::*;
use crate::handles::Object;
use crate::pointers::{self, NewHandle, give};
use crate::tensor::{Memory, TensorHandle, with_tensor};
use crate::types::tw_tensor;

const CPU: i32 = 1;
const READ_ONLY: u64 = 1;

/// The nested structs of the header, laid flat.
#[repr(C)]
pub struct DLManagedTensorVersioned {
    version: [u32; 2],
    manager_ctx: *mut c_void,
    deleter: Option<unsafe extern "C" fn(*mut Self)>,
    flags: u64,
    data: *mut c_void,
    device_type: i32,
    device_id: i32,
    ndim: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    /// In elements.
    strides: *const i64,
    byte_offset: u64,
}

fn type_of(dtype: DType) -> (u8, u8, u16) {
    use DType::*;
    let code = match dtype {
        I8 | I16 | I32 | I64 => 0,
        U8 | U16 | U32 | U64 => 1,
        F16 | F32 | F64 => 2,
        BF16 => 4,
        Complex64 | Complex128 => 5,
        Bool => 6,
    };
    (code, (dtype.size() * 8) as u8, 1)
}

#[repr(C)]
struct Export {
    managed: DLManagedTensorVersioned,
    _kept: (Vec<i64>, Vec<i64>, Memory),
}

unsafe extern "C" fn delete_export(managed: *mut DLManagedTensorVersioned) {
    exported!({
        drop(Box::from_raw(managed.cast::<Export>()));
        Ok(())
    });
}

/// Calls the producer's deleter when it is dropped.
struct Import(*mut DLManagedTensorVersioned);

// SAFETY: DLPack lets any thread call the deleter, and nothing else is done with the pointer.
unsafe impl Send for Import {}
// SAFETY: as above.
unsafe impl Sync for Import {}

impl Drop for Import {
    fn drop(&mut self) {
        // SAFETY: the tensor was handed over, and this is its one deletion.
        unsafe { (*self.0).deleter.inspect(|deleter| deleter(self.0)) };
    }
}

/// Shares a tensor's data as a DLPack tensor, whose deleter the caller calls. It may outlive the handle,
/// and is flagged read-only unless the handle owns a copy or adopted a writable tensor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_export_dlpack(
    tensor: tw_tensor,
    managed: *mut *mut DLManagedTensorVersioned,
) -> tw_result {
    exported!({
        pointers::one(managed, "the place for the DLPack tensor")?;
        with_tensor(tensor, |tensor| {
            let (memory, dtype) = (tensor.memory()?.clone(), tensor.descriptor.dtype());
            let shape: Vec<_> = tensor.descriptor.shape().iter().map(|&extent| extent as i64).collect();
            let strides: Vec<_> =
                tensor.strides.iter().map(|&stride| stride as i64 / dtype.size() as i64).collect();
            let (code, bits, lanes) = type_of(dtype);
            let export = Export {
                managed: DLManagedTensorVersioned {
                    version: [1, 0],
                    manager_ctx: std::ptr::null_mut(),
                    deleter: Some(delete_export),
                    flags: if memory.read_only { READ_ONLY } else { 0 },
                    data: memory.address.cast_mut().cast(),
                    device_type: CPU,
                    device_id: 0,
                    ndim: shape.len() as i32,
                    code,
                    bits,
                    lanes,
                    shape: shape.as_ptr(),
                    strides: strides.as_ptr(),
                    byte_offset: 0,
                },
                _kept: (shape, strides, memory),
            };
            give(managed, Box::into_raw(Box::new(export)).cast())
        })
    })
}

/// Makes a handle of a DLPack tensor in CPU memory, without a copy. On success the handle owns it, and
/// calls its deleter; on failure it stays the caller's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tw_tensor_adopt_dlpack(
    managed: *mut DLManagedTensorVersioned,
    tensor: *mut tw_tensor,
) -> tw_result {
    exported!({
        let (output, major) =
            (NewHandle::at(tensor)?, *pointers::one(managed.cast::<u32>(), "the DLPack tensor")?);
        if major != 1 {
            fail!(InvalidArgument, "the tensor is of DLPack version {major}, not 1");
        }
        let given = pointers::one(managed, "the DLPack tensor")?;
        if given.device_type != CPU {
            fail!(
                InvalidArgument,
                "the tensor is on DLPack device type {}, not in CPU memory",
                given.device_type
            );
        }
        let Some(&dtype) =
            DType::ALL.iter().find(|&&dtype| type_of(dtype) == (given.code, given.bits, given.lanes))
        else {
            fail!(
                InvalidArgument,
                "DLPack type {} of {} bits and {} lanes has no dtype",
                given.code,
                given.bits,
                given.lanes
            );
        };
        let rank = given.ndim as usize;
        tensorwell::limits::check_rank(rank)?;
        let packed = Descriptor::from_codes(
            dtype as tw_dtype,
            pointers::slice(given.shape, rank, "shape")?,
            TW_ROW_MAJOR,
        )?;
        let in_bytes = |stride: &i64| (*stride as isize).wrapping_mul(dtype.size() as isize);
        let strides: Strides = match given.strides.is_null() {
            true => packed.strides(),
            false => pointers::slice(given.strides, rank, "strides")?.iter().map(in_bytes).collect(),
        };
        if given.data.is_null() && packed.byte_len() > 0 {
            fail!(InvalidArgument, "the data of {packed} is NULL");
        }
        let address = given.data.cast::<u8>().wrapping_add(given.byte_offset as usize);
        let mut handle =
            TensorHandle::new(ArrayRef::from_raw(address, packed, &strides).descriptor().clone());
        handle.strides = strides;
        handle.data = Some(Memory {
            address,
            read_only: given.flags & READ_ONLY != 0,
            _owner: Some(Arc::new(Import(managed))),
        });
        output.set(Object::Tensor(Mutex::new(handle)))
    })
}
