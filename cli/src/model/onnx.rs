//! ONNX models, through an ONNX Runtime that is loaded when it is first needed.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use ort::environment::Environment;
use ort::session::{Session, SessionInputValue};
use ort::value::{DynValue, Outlet, TensorElementType, TensorRef};
use tensorwell::blocking::Worker;
use tensorwell::half::{bf16, f16};
use tensorwell::{ArrayRef, Call, DType, ErrorKind, Layout, Tensor, fail};

use super::Order;
use super::device::Device;

/// Looks without importing the package, which would start a second runtime.
const FIND_LIBRARY: &str = "
import importlib.util, pathlib
package = pathlib.Path(importlib.util.find_spec('onnxruntime').origin).parent
print(max(package.glob('capi/libonnxruntime.so*')), end='')";

/// ONNX Runtime reports to Microsoft unless its environment says no, so this process starts again with that.
pub fn switch_off_telemetry() -> Result<()> {
    const SWITCH: &str = "ORT_DISABLE_TELEMETRY";
    if std::env::var_os(SWITCH).is_none() {
        return Err(Command::new(std::env::current_exe()?)
            .args(std::env::args_os().skip(1))
            .env(SWITCH, "1")
            .exec()
            .into());
    }
    Ok(())
}

pub fn load_runtime(given: Option<&Path>, python: &Path) -> Result<&'static Environment> {
    static LOADED: OnceLock<Environment> = OnceLock::new();
    if let Some(runtime) = LOADED.get() {
        return Ok(runtime);
    }
    let in_package = || {
        let found = super::python_command(python).args(["-c", FIND_LIBRARY]).output().ok()?;
        found.status.success().then(|| PathBuf::from(OsString::from_vec(found.stdout)))
    };
    let library = given.map(Path::to_owned).or_else(in_package).with_context(|| {
        format!("ONNX Runtime is missing: run `{} -m pip install onnxruntime`, or give its library as --onnxruntime", python.display())
    })?;
    let runtime = ort::init_from(std::path::absolute(library)?).context("cannot load ONNX Runtime")?;
    let runtime = runtime.with_telemetry(false).build().context("cannot start ONNX Runtime")?;
    Ok(LOADED.get_or_init(|| runtime))
}

/// Defines what depends on the types that ONNX Runtime and Tensorwell share.
macro_rules! element_types {
    ($($theirs:ident $ours:ident $element:ty),+) => {
        fn dtype_of(outlet: &Outlet) -> Result<DType> {
            match outlet.dtype().tensor_type() {
                $(Some(TensorElementType::$theirs) => Ok(DType::$ours),)+
                _ => bail!("{:?} is {}, which is no tensor of numbers", outlet.name(), outlet.dtype()),
            }
        }

        fn borrow(input: &Tensor) -> Result<SessionInputValue<'_>> {
            match input.dtype() {
                $(DType::$ours => Ok(TensorRef::from_array_view((input.shape(), input.as_slice::<$element>()?))?.into()),)+
                other => bail!("ONNX Runtime has no {other}"),
            }
        }

        fn array_of(output: &DynValue) -> Result<ArrayRef<'_>> {
            match output.dtype().tensor_type() {
                $(Some(TensorElementType::$theirs) => {
                    let (shape, elements) = output.try_extract_tensor::<$element>()?;
                    let shape: Vec<_> = shape.iter().map(|&extent| extent as usize).collect();
                    Ok(ArrayRef::new(elements, &shape, Layout::RowMajor)?)
                })+
                _ => bail!("an output is {}, which is no tensor of numbers", output.dtype()),
            }
        }
    };
}
element_types! {
    Bool Bool bool, Int8 I8 i8, Int16 I16 i16, Int32 I32 i32, Int64 I64 i64, Uint8 U8 u8, Uint16 U16 u16, Uint32 U32 u32,
    Uint64 U64 u64, Float16 F16 f16, Bfloat16 BF16 bf16, Float32 F32 f32, Float64 F64 f64
}

/// An input of a model. A negative extent is free.
struct Wanted {
    name: String,
    dtype: DType,
    shape: Vec<i64>,
}

impl Wanted {
    /// ONNX Runtime shows an unknown rank as rank 0, and checks that one itself.
    fn admits(&self, input: &Tensor) -> bool {
        let fits = |(&wanted, &given): (&i64, &usize)| wanted < 0 || wanted as usize == given;
        let is_alike =
            self.shape.len() == input.shape().len() && self.shape.iter().zip(input.shape()).all(fits);
        self.dtype == input.dtype() && (is_alike || self.shape.is_empty())
    }

    fn spelled(&self) -> String {
        let extents: Vec<_> = self
            .shape
            .iter()
            .map(|&extent| if extent < 0 { "any".into() } else { extent.to_string() })
            .collect();
        format!("{:?} as {} ({})", self.name, self.dtype, extents.join(", "))
    }
}

pub struct Model {
    session: Session,
    wanted: Vec<Wanted>,
}

impl Model {
    pub fn load(
        runtime: &Environment,
        order: &Order<'_>,
        device: Device,
        threads: Option<NonZeroUsize>,
    ) -> Result<Self> {
        ensure!(!order.bytes.is_empty(), "the file is empty");
        let plain = |error: ort::Error<_>| anyhow!("{error}");
        // Threads that spin between calls would take cores from the simulation.
        let mut builder = Session::builder(runtime)?.with_intra_op_spinning(false).map_err(plain)?;
        if let Some(threads) = threads {
            builder = builder.with_intra_threads(threads.get()).map_err(plain)?;
        }
        if let Device::Cuda(number) = device {
            let cuda = ort::ep::CUDA::default().with_device_id(number.into()).build().error_on_failure();
            builder = builder
                .with_execution_providers([cuda])
                .map_err(plain)
                .with_context(|| format!("cannot use {device}, which needs the onnxruntime-gpu package"))?;
        }
        // By its path if it has one, since its weights may be in a file beside it.
        let session = match order.path {
            Some(path) => builder.commit_from_file(path),
            None => builder.commit_from_memory(order.bytes),
        };
        let session = session.context("it is no ONNX, TorchScript or torch.export file that can be run")?;
        session.outputs().iter().try_for_each(|output| dtype_of(output).map(drop))?;
        let wanted = |input: &Outlet| {
            let shape = input.dtype().tensor_shape().map_or_else(Vec::new, |shape| shape.to_vec());
            Ok(Wanted { name: input.name().into(), dtype: dtype_of(input)?, shape })
        };
        Ok(Self { wanted: session.inputs().iter().map(wanted).collect::<Result<_>>()?, session })
    }

    pub fn run(&mut self, call: &Call, worker: &mut Worker) -> tensorwell::Result<()> {
        let inputs = call.inputs.tensors();
        if inputs.len() != self.wanted.len()
            || !self.wanted.iter().zip(inputs).all(|(wanted, input)| wanted.admits(input))
        {
            let wanted: Vec<_> = self.wanted.iter().map(Wanted::spelled).collect();
            let given: Vec<_> = inputs.iter().map(|input| input.descriptor().to_string()).collect();
            fail!(Mismatch, "the model wants {}, not [{}]", wanted.join(" and "), given.join(", "));
        }
        let failed = |cause: anyhow::Error| ErrorKind::WorkerFailed.error(format!("{cause:#}"));
        let values = inputs.iter().map(borrow).collect::<Result<Vec<_>>>().map_err(failed)?;
        let outputs = self.session.run(&values[..]).map_err(|cause| failed(cause.into()))?;
        (0..outputs.len()).try_for_each(|position| {
            worker.set_output(position, array_of(&outputs[position]).map_err(failed)?)
        })
    }
}
