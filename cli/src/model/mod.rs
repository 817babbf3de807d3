//! `tensorwell model`: workers for model files, with no code to write.

mod device;
mod onnx;
mod torch;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result};
use clap::Args;
use device::Devices;
use tensorwell::blocking::{Client, Worker};
use tensorwell::{Call, DType, ErrorKind, FunctionSettings, Layout, WorkerOptions};

#[derive(Args)]
pub struct Arguments {
    /// An ONNX, TorchScript or torch.export file.
    file: Option<PathBuf>,
    /// The function's name [default: the file's, without its suffix].
    #[arg(long, requires = "file")]
    name: Option<String>,
    /// Calls go to the highest version [default: the time at which the file was written].
    #[arg(long, requires = "file", value_name = "N")]
    model_version: Option<u64>,
    /// Join calls along the batch axis, up to this many rows.
    #[arg(long, requires = "file", value_name = "ROWS")]
    batch: Option<u64>,
    /// How long a call may wait for others to join it, such as 2ms [default: 0].
    #[arg(long, requires = "batch", value_name = "TIME", value_parser = crate::duration::parse)]
    batch_delay: Option<Duration>,
    /// The batch axis of callers' arrays, from 0, or from the end if negative [default: 0].
    #[arg(long, requires = "file", value_name = "AXIS", allow_negative_numbers = true)]
    batch_axis: Option<i32>,
    /// Cast floats to this on the way in, such as float32, and to the caller's on the way out.
    #[arg(long, requires = "file")]
    dtype: Option<DType>,
    /// cpu, cuda:N, or all for a worker on each CUDA device.
    #[arg(long, env = "TENSORWELL_DEVICE", default_value = "cpu")]
    device: Devices,
    /// How many workers each model has on each device.
    #[arg(long, value_name = "N", default_value = "1")]
    workers: NonZeroUsize,
    /// How many threads a worker computes with [default: the runtime's own choice].
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// ONNX Runtime's shared library [default: that of the onnxruntime package].
    #[arg(long, env = "TENSORWELL_ONNXRUNTIME", value_name = "FILE")]
    onnxruntime: Option<PathBuf>,
    /// The Python that has the onnxruntime package, or torch and tensorwell.
    #[arg(long, env = "TENSORWELL_PYTHON", default_value = "python3", value_name = "PROGRAM")]
    python: PathBuf,
    #[command(flatten)]
    logging: crate::logging::Arguments,
}

/// One version of a model, to be served.
struct Order<'a> {
    name: &'a str,
    version: u64,
    settings: FunctionSettings,
    bytes: &'a [u8],
    is_script: bool,
    /// None if it is in the store.
    path: Option<&'a Path>,
}

struct Host<'a> {
    arguments: &'a Arguments,
    client: Client,
    torch: Option<torch::Process>,
    workers: Vec<JoinHandle<()>>,
}

/// A Python that imports nothing from the job's directory, where a file may be named like one of its modules.
fn python_command(python: &Path) -> std::process::Command {
    let mut command = std::process::Command::new(python);
    command.env("PYTHONSAFEPATH", "1");
    command
}

pub fn serve(arguments: &Arguments) -> Result<()> {
    arguments.logging.start("info")?;
    onnx::switch_off_telemetry()?;
    let mut host = Host {
        arguments,
        client: Client::connect()?.in_layout(Layout::RowMajor),
        torch: None,
        workers: Vec::new(),
    };
    match &arguments.file {
        Some(path) => host.serve_file(path).with_context(|| format!("cannot serve {}", path.display())),
        None => host.serve_store(),
    }
}

impl Host<'_> {
    fn serve_file(&mut self, path: &Path) -> Result<()> {
        let Arguments { name, model_version, batch, batch_delay, batch_axis, dtype, .. } = self.arguments;
        let (bytes, written) =
            (std::fs::read(path)?, path.metadata()?.modified()?.duration_since(UNIX_EPOCH)?);
        self.start(&Order {
            name: name
                .as_deref()
                .or(path.file_stem().and_then(|stem| stem.to_str()))
                .context("give it a --name")?,
            version: model_version.unwrap_or((written.as_nanos() as u64).max(1)),
            settings: FunctionSettings {
                batch: batch.unwrap_or(0),
                batch_delay: batch_delay.unwrap_or_default(),
                batch_axis: batch_axis.unwrap_or(0),
                dtype: *dtype,
            },
            bytes: &bytes,
            is_script: false,
            path: Some(path),
        })?;
        drop(bytes);
        self.workers.drain(..).for_each(|worker| worker.join().expect("a worker catches its panics"));
        self.torch.as_mut().map_or(Ok(()), torch::Process::wait_for_workers)
    }

    fn serve_store(&mut self) -> Result<()> {
        let (watcher, mut known) = (self.client.waiting(Duration::MAX), BTreeMap::new());
        tracing::info!("serving the models of the store at {}", self.client.config().address);
        loop {
            let mut stored = watcher.watch_models(&known)?;
            for (name, &version) in
                known.iter().filter(|(name, _)| !name.is_empty() && !stored.contains_key(*name))
            {
                self.client.stop_workers(name, Some(version))?;
            }
            for (name, version) in stored
                .iter_mut()
                .filter(|(name, version)| !name.is_empty() && known.get(*name) != Some(version))
            {
                if let Err(cause) = self.start_stored(name, version) {
                    self.report(name, *version, &cause)?;
                }
            }
            self.workers.retain(|worker| !worker.is_finished());
            known = stored;
        }
    }

    /// It may have been replaced or deleted since it was listed.
    fn start_stored(&mut self, name: &str, version: &mut u64) -> Result<()> {
        let model = match self.client.get_model(name) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            model => model?,
        };
        *version = model.file.version();
        self.start(&Order {
            name,
            version: *version,
            settings: model.settings,
            bytes: model.file.as_bytes(),
            is_script: model.is_script(),
            path: None,
        })
    }

    /// Tells of a model that cannot be loaded: the log, and those calls that no older version can answer.
    fn report(&mut self, name: &str, version: u64, cause: &anyhow::Error) -> Result<()> {
        let error = ErrorKind::WorkerFailed.error(format!("version {version} cannot be loaded: {cause:#}"));
        tracing::error!("{name:?}: {:?}", error.to_string());
        self.spawn(name, &WorkerOptions { version, standby: true, ..Default::default() }, move |_, _| {
            Err(error.clone())
        })
    }

    fn start(&mut self, order: &Order<'_>) -> Result<()> {
        let Arguments { device, workers, threads, python, .. } = self.arguments;
        let devices = device.0.repeat(workers.get());
        order.settings.check()?;
        if torch::runs(order) {
            let process = match &mut self.torch {
                Some(process) => process,
                none => none.insert(torch::Process::start(python)?),
            };
            process.serve(order, &devices, *threads)?;
        } else {
            let runtime = onnx::load_runtime(self.arguments.onnxruntime.as_deref(), python)?;
            for device in devices {
                let mut model = onnx::Model::load(runtime, order, device, *threads)?;
                let options = WorkerOptions {
                    version: order.version,
                    device: device.to_string(),
                    standby: false,
                    settings: order.settings,
                };
                self.spawn(order.name, &options, move |call, worker| model.run(call, worker))?;
            }
        }
        tracing::info!("serving version {} of {:?}", order.version, order.name);
        Ok(())
    }

    fn spawn(
        &mut self,
        name: &str,
        options: &WorkerOptions,
        run: impl FnMut(&Call, &mut Worker) -> tensorwell::Result<()> + Send + 'static,
    ) -> Result<()> {
        let worker = self.client.worker(name, options)?;
        self.workers.push(std::thread::spawn(move || {
            // Whoever started this process must learn that a model has lost a worker.
            if let Err(error) = worker.serve(run) {
                tracing::error!("a worker has ended: {error}");
                std::process::exit(1);
            }
        }));
        Ok(())
    }
}
