mod draw;
mod field;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use field::Field;
use serde_json::json;
use tensorwell::blocking::{Client, Step};
use tensorwell::{Descriptor, ErrorKind, Slice, fail};
use tensorwell_tensor::Tuple;

use super::files::Destination;
use super::print::escaped;
use super::select::Selection;
use super::{Common, streams};

/// A stream whose readers keep up is empty between steps.
const STEP_WAIT: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct Arguments {
    /// The entry or stream.
    name: String,
    /// The name is a stream's: look at its newest step, without consuming it.
    #[arg(long)]
    stream: bool,
    /// Which tensor, if the entry or step has several.
    #[arg(long, value_name = "NAME")]
    tensor: Option<String>,
    /// The slice, as in NumPy: ':, :, 8' [default: the middle of each axis after the second].
    #[arg(long, value_name = "SLICES", allow_hyphen_values = true)]
    select: Option<Selection>,
    /// Join the ranks' own tensors along this axis.
    #[arg(long, value_name = "AXIS", requires = "stream", allow_negative_numbers = true)]
    join: Option<i32>,
    /// Draw the first axis across and the second down.
    #[arg(long)]
    transpose: bool,
    /// The values at the ends of the colours [default: the slice's finite range].
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, value_parser = parse_range)]
    range: Option<(f64, f64)>,
    /// Write a PNG file instead of drawing in the terminal.
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
}

fn parse_range(text: &str) -> Result<(f64, f64)> {
    let (low, high) = text.split_once(',').context("write LOW,HIGH")?;
    let (low, high): (f64, f64) = (low.trim().parse()?, high.trim().parse()?);
    ensure!(low.is_finite() && high.is_finite() && low < high, "LOW must be less than HIGH, and both finite");
    Ok((low, high))
}

/// The slice to show, and where it is from.
struct Found {
    tensor: String,
    whole: Descriptor,
    selection: Selection,
    step: Option<u64>,
    field: Field,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { name, png, common, .. } = arguments;
    let client = common.connect()?;
    let found =
        if arguments.stream { arguments.read_step(&client)? } else { arguments.read_entry(&client)? };
    let (field, mut text) = (&found.field, arguments.caption(&found));
    let ends = arguments.range.or(field.range).unwrap_or_default();
    if let Some(path) = png {
        let write = || Destination::given(path)?.write(|output| draw::png(output, field, ends, &text));
        write().with_context(|| format!("cannot write {path:?}"))?;
    } else if !common.json {
        text += &draw::in_terminal(field, ends);
    }
    let object = json!({
        "name": name,
        "tensor": found.tensor,
        "step": found.step,
        "dtype": found.whole.dtype().name(),
        "shape": found.whole.shape(),
        "select": found.selection.to_string(),
        "rows": field.rows,
        "columns": field.columns,
        "min": field.range.map(|(min, _)| min),
        "max": field.range.map(|(_, max)| max),
        "nan": field.nan_count,
        "infinite": field.infinite_count,
    });
    common.print(&object, &text)
}

impl Arguments {
    fn read_entry(&self, client: &Client) -> Result<Found> {
        let entry = client.describe(&self.name)?;
        let tensor = self.choose(entry.tensors().iter().map(|tensor| &tensor.name))?;
        let client = if entry.tensors().len() > 1 { client.only(&[tensor]) } else { client.clone() };
        self.read(&client, &self.name, tensor, &entry.tensor(tensor)?.descriptor)
    }

    fn read_step(&self, client: &Client) -> Result<Found> {
        if self.common.wait.is_none() {
            // A reader would wait for a stream whose name was mistyped.
            client.describe_stream(&self.name)?;
        }
        let client = self.join.map_or_else(|| client.clone(), |axis| client.joining(axis));
        let mut reader = streams::observe(&client, &self.name, self.common.wait.unwrap_or(STEP_WAIT))?;
        let Some(step): Option<Step> = reader.next().transpose()? else {
            fail!(NotFound, "stream {:?} has ended, and keeps no step", self.name);
        };
        let tensor = self.choose(step.names.iter())?;
        let found = self.read(&step, tensor, tensor, &step.describe(tensor)?.single()?.descriptor)?;
        Ok(Found { step: Some(step.index), ..found })
    }

    fn choose<'a>(&self, names: impl Iterator<Item = &'a String>) -> Result<&'a str> {
        let names: Vec<_> = names.collect();
        let (kind, advice) = match (&self.tensor, &names[..]) {
            (None, [only]) => return Ok(only),
            (None, _) => (ErrorKind::InvalidArgument, "choose one with --tensor".into()),
            (Some(wanted), _) => match names.iter().find(|&&name| name == wanted) {
                Some(name) => return Ok(name),
                None => (ErrorKind::NotFound, format!("none is named {wanted:?}")),
            },
        };
        Err(kind.error(format!("{:?} has the tensors {names:?}; {advice}", self.name)).into())
    }

    fn read(&self, client: &Client, name: &str, tensor: &str, whole: &Descriptor) -> Result<Found> {
        let selection = self.select.clone().unwrap_or_else(|| middle(whole.shape()));
        let client = client.selecting(&selection.0);
        // Before any payload moves, since the mistake is usually a whole volume.
        let part = client.describe(name)?.single()?.descriptor.clone();
        if part.shape().len() > 2 || part.element_count() == 0 {
            let shape = Tuple(part.shape());
            fail!(
                InvalidArgument,
                "a slice of shape {shape} cannot be drawn; it needs elements, and at most two axes"
            );
        }
        let field = Field::new(&client.view_tensor(name)?, self.transpose)?;
        Ok(Found { tensor: tensor.into(), whole: whole.clone(), selection, step: None, field })
    }

    fn caption(&self, Found { tensor, whole, selection, step, field }: &Found) -> String {
        let owner = match step {
            Some(index) => format!("{}, step {index}: ", escaped(&self.name)),
            None if *tensor != self.name => format!("{}: ", escaped(&self.name)),
            None => String::new(),
        };
        let magnitude = if field.is_magnitude { "magnitude of " } else { "" };
        let axes = match (field.rank, self.transpose) {
            (2, false) => "; first axis down, second across",
            (2, true) => "; first axis across, second down",
            _ => "",
        };
        let range = field.range.map_or("no finite value".into(), |(min, max)| {
            format!("min {}, max {}", draw::number(min), draw::number(max))
        });
        format!(
            "{owner}{magnitude}{}{selection} of {whole}{axes}\n{range}, {} NaN, {} infinite\n",
            escaped(tensor),
            field.nan_count,
            field.infinite_count
        )
    }
}

fn middle(shape: &[usize]) -> Selection {
    let slice = |(axis, extent): (usize, &usize)| {
        if axis < 2 { Slice::ALL } else { Slice::Index(*extent as i64 / 2) }
    };
    Selection(if shape.len() > 2 { shape.iter().enumerate().map(slice).collect() } else { Vec::new() })
}
