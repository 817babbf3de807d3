use std::io::IsTerminal;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};
use tensorwell::blocking::Client;
use tensorwell::{FunctionInfo, Stats, fail};

use super::print::{self, counted, escaped, size};
use super::{Common, stats, streams, unless_gone};

const GAUGE_WIDTH: usize = 20;
const CURSOR_HOME: &str = "\x1b[H";
const CLEAR_LINE: &str = "\x1b[2K";
const CLEAR_BELOW: &str = "\x1b[J";

#[derive(Args)]
pub struct Arguments {
    /// The time between frames, over which rates are measured.
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = crate::duration::parse)]
    interval: Duration,
    /// Print one frame and end, as it does with --json or when the output is not a terminal.
    #[arg(long)]
    once: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(Arguments { interval, once, common }: &Arguments) -> Result<()> {
    if interval.is_zero() {
        fail!(InvalidArgument, "the interval must be more than zero");
    }
    let client = common.connect()?;
    loop {
        let frame = Frame::measure(&client, *interval)?;
        if *once || common.json || !std::io::stdout().is_terminal() {
            return common.print(&frame.to_json(), &frame.to_text());
        }
        redraw(&frame.to_text())?;
    }
}

/// It changes no mode of the terminal, so Ctrl-C leaves nothing to restore.
fn redraw(text: &str) -> Result<()> {
    let (rows, columns) = console::Term::stdout().size();
    let lines = text.lines().take(usize::from(rows).saturating_sub(1));
    let fitted =
        lines.map(|line| format!("{CLEAR_LINE}{}\n", console::truncate_str(line, columns.into(), "")));
    print::text(&format!("{CURSOR_HOME}{}{CLEAR_BELOW}", fitted.collect::<String>()))
}

struct Frame {
    address: String,
    stats: Stats,
    operations_per_second: f64,
    received_bytes_per_second: f64,
    sent_bytes_per_second: f64,
    streams: Vec<streams::Named>,
    functions: Vec<(String, FunctionInfo)>,
}

impl Frame {
    /// Streams and functions are asked about after the interval, so that the asking is not in the rates.
    fn measure(client: &Client, interval: Duration) -> Result<Self> {
        let (before, start) = (client.stats()?, Instant::now());
        std::thread::sleep(interval);
        let (stats, seconds) = (client.stats()?, start.elapsed().as_secs_f64());
        // The counters start again with the server.
        let rate =
            |counter: fn(&Stats) -> u64| counter(&stats).saturating_sub(counter(&before)) as f64 / seconds;
        let mut functions = Vec::new();
        for name in client.function_names()? {
            functions.extend(unless_gone(client.describe_function(&name))?.map(|info| (name, info)));
        }
        Ok(Self {
            address: client.config().address.to_string(),
            operations_per_second: rate(|stats| stats.operations),
            received_bytes_per_second: rate(|stats| stats.received_bytes),
            sent_bytes_per_second: rate(|stats| stats.sent_bytes),
            stats,
            streams: streams::find(client, "")?,
            functions,
        })
    }

    fn to_json(&self) -> Value {
        let function = |(name, info): &(String, FunctionInfo)| {
            let FunctionInfo { version, workers, queued, answered, .. } = info;
            json!({ "name": name, "version": version, "workers": workers, "queued": queued, "answered": answered })
        };
        let mut object = stats::to_json(&self.stats);
        object["operations_per_second"] = self.operations_per_second.into();
        object["received_bytes_per_second"] = self.received_bytes_per_second.into();
        object["sent_bytes_per_second"] = self.sent_bytes_per_second.into();
        object["streams"] = self.streams.iter().map(streams::to_json).collect();
        object["functions"] = self.functions.iter().map(function).collect();
        object
    }

    fn to_text(&self) -> String {
        let Stats { entries, used_bytes, resident_bytes, limit_bytes, connections, waiting, .. } = self.stats;
        let gauge =
            "#".repeat((GAUGE_WIDTH as f64 * used_bytes as f64 / limit_bytes.max(1) as f64).round() as usize);
        let [used, limit, resident] = [used_bytes, limit_bytes, resident_bytes].map(size);
        let [received, sent] =
            [self.received_bytes_per_second, self.sent_bytes_per_second].map(|rate| size(rate as u64));
        let summary = [
            ("store", format!("{}, {}", self.address, counted(entries, "entry", "entries"))),
            ("memory", format!("[{gauge:GAUGE_WIDTH$}] {used} of {limit}, {resident} resident")),
            (
                "rates",
                format!("{:.0} operations/s, {received}/s in, {sent}/s out", self.operations_per_second),
            ),
            ("clients", format!("{}, {waiting} waiting", counted(connections, "connection", "connections"))),
        ];
        let function = |(name, info): &(String, FunctionInfo)| {
            let [version, workers, queued, answered] =
                [info.version, info.workers, info.queued, info.answered].map(|count| count.to_string());
            [escaped(name), version, workers, queued, answered]
        };
        print::paragraphs([
            print::columns(summary.map(|(label, value)| [label.into(), value])),
            streams::table(&self.streams),
            print::table(
                ["FUNCTION", "VERSION", "WORKERS", "QUEUED", "ANSWERED"],
                self.functions.iter().map(function),
            ),
        ])
    }
}
