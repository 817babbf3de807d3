//! PyTorch's models run in one child process, through the Python package.

use std::io::{BufRead, BufReader, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Stdio};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Value, json};
use tensorwell::FunctionSettings;

use super::Order;
use super::device::Device;

/// Both of PyTorch's formats are zip archives.
pub fn runs(order: &Order<'_>) -> bool {
    order.is_script || order.bytes.starts_with(b"PK\x03\x04")
}

/// It ends with its input, and so with this process.
pub struct Process {
    orders: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Process {
    pub fn start(python: &Path) -> Result<Self> {
        let mut command = super::python_command(python);
        command.args(["-m", "tensorwell._model_host"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child =
            command.spawn().with_context(|| format!("cannot run {}; give --python", python.display()))?;
        let (orders, answers) =
            (child.stdin.take().context("no pipe")?, child.stdout.take().context("no pipe")?);
        let mut process = Self { orders, answers: BufReader::new(answers) };
        if process.wait_for_workers().is_err() {
            child.wait()?;
            bail!(
                "{} cannot run PyTorch's models; install torch and tensorwell there, or give --python",
                python.display()
            );
        }
        // Whoever started this process must learn that its models have no workers.
        std::thread::spawn(move || {
            tracing::error!("the process of the PyTorch models has ended: {:?}", child.wait());
            std::process::exit(1)
        });
        Ok(process)
    }

    pub fn serve(
        &mut self,
        order: &Order<'_>,
        devices: &[Device],
        threads: Option<NonZeroUsize>,
    ) -> Result<()> {
        let FunctionSettings { batch, batch_delay, batch_axis, dtype } = order.settings;
        self.ask(&json!({
            "name": order.name,
            "version": order.version,
            "path": order.path.map(|path| path.to_str().context("its path is not UTF-8")).transpose()?,
            "devices": devices.iter().map(Device::to_string).collect::<Vec<_>>(),
            "is_script": order.is_script,
            "threads": threads,
            "settings": {
                "batch": batch,
                "batch_delay": batch_delay.as_secs_f64(),
                "batch_axis": batch_axis,
                "dtype": dtype.map(|dtype| dtype.name()),
            },
        }))
    }

    pub fn wait_for_workers(&mut self) -> Result<()> {
        self.ask(&Value::Null)
    }

    fn ask(&mut self, order: &Value) -> Result<()> {
        let mut answer = String::new();
        writeln!(self.orders, "{order}")?;
        self.answers.read_line(&mut answer)?;
        serde_json::from_str::<Option<String>>(&answer)?.map_or(Ok(()), |error| Err(anyhow!(error)))
    }
}
