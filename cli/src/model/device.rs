use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};

#[derive(Clone, Copy)]
pub enum Device {
    Cpu,
    Cuda(u16),
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu => f.write_str("cpu"),
            Self::Cuda(number) => write!(f, "cuda:{number}"),
        }
    }
}

#[derive(Clone)]
pub struct Devices(pub Vec<Device>);

impl FromStr for Devices {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().to_ascii_lowercase();
        Ok(Self(match (text.as_str(), text.strip_prefix("cuda:").map(str::parse)) {
            ("cpu", _) => vec![Device::Cpu],
            ("cuda", _) => vec![Device::Cuda(0)],
            ("all", _) => (0..cuda_devices()?).map(Device::Cuda).collect(),
            (_, Some(Ok(number))) => vec![Device::Cuda(number)],
            _ => bail!("use cpu, cuda:N or all"),
        }))
    }
}

/// How many this process can see.
fn cuda_devices() -> Result<u16> {
    let is_device =
        |name: &str| name.strip_prefix("nvidia").is_some_and(|number| number.parse::<u16>().is_ok());
    let count = match std::env::var("CUDA_VISIBLE_DEVICES") {
        Ok(visible) => {
            visible.split(',').take_while(|device| !device.is_empty() && !device.starts_with('-')).count()
        }
        Err(_) => std::fs::read_dir("/dev")?
            .flatten()
            .filter(|file| file.file_name().to_str().is_some_and(is_device))
            .count(),
    };
    ensure!(count > 0, "there is no CUDA device");
    Ok(count.try_into()?)
}
