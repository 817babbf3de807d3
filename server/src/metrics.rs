//! Counts what the server does, and says so as Prometheus wants it.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tensorwell::Carrier;
use tensorwell_proto::pb::{self, request::Operation};

use crate::shared::Shared;

/// How many streams, and how many functions, get series of their own.
const NAMED: usize = 100;

/// The kinds of operation that are counted apart.
#[derive(Clone, Copy)]
pub enum Verb {
    Reserve,
    Write,
    Read,
    Next,
    Relay,
    Other,
}

const VERBS: [&str; 6] = ["reserve", "write", "read", "next", "relay", "other"];

impl Verb {
    pub fn of(operation: Option<&Operation>) -> Self {
        match operation {
            Some(Operation::Reserve(_)) => Self::Reserve,
            Some(Operation::Put(_) | Operation::Append(_)) => Self::Write,
            Some(Operation::Read(_) | Operation::Pull(_) | Operation::GetList(_)) => Self::Read,
            Some(Operation::Next(_)) => Self::Next,
            Some(Operation::Relay(_)) => Self::Relay,
            _ => Self::Other,
        }
    }

    pub fn of_method(method: &str) -> Self {
        match method {
            "AddTensor" | "AddDatasets" | "Append" => Self::Write,
            "GetTensor" | "TakeTensor" | "GetDatasets" | "Describe" | "Exists" | "GetList" => Self::Read,
            _ => Self::Other,
        }
    }
}

type Labels = Vec<(&'static str, String)>;

/// The counts of one carrier.
pub struct Traffic {
    verbs: [Timing; VERBS.len()],
    pub received: Counter,
    pub sent: Counter,
}

struct Timing {
    count: Counter,
    failures: Counter,
    seconds: Histogram,
}

impl Traffic {
    pub fn note(&self, verb: Verb, duration: Duration, has_failed: bool) {
        let timing = &self.verbs[verb as usize];
        timing.count.inc();
        timing.seconds.observe(duration.as_secs_f64());
        if has_failed {
            timing.failures.inc();
        }
    }
}

pub struct Metrics {
    carriers: [Traffic; 2],
    operations: Family<Labels, Counter>,
    failures: Family<Labels, Counter>,
    seconds: Family<Labels, Histogram, fn() -> Histogram>,
    bytes: Family<Labels, Counter>,
    pub snapshots: Counter,
    pub failed_snapshots: Counter,
}

impl Metrics {
    pub fn new() -> Self {
        let [operations, failures, bytes]: [Family<Labels, Counter>; 3] = Default::default();
        let histogram: fn() -> Histogram = || Histogram::new(exponential_buckets(1e-6, 4.0, 13));
        let seconds = Family::new_with_constructor(histogram);
        let carriers = [Carrier::Grpc, Carrier::Local].map(|carrier| {
            let labels = |name, value: &str| vec![("carrier", carrier.name().into()), (name, value.into())];
            let verbs = VERBS.map(|verb| labels("operation", verb)).map(|labels| Timing {
                count: operations.get_or_create_owned(&labels),
                failures: failures.get_or_create_owned(&labels),
                seconds: seconds.get_or_create_owned(&labels),
            });
            let [received, sent] =
                ["received", "sent"].map(|way| bytes.get_or_create_owned(&labels("direction", way)));
            Traffic { verbs, received, sent }
        });
        let [snapshots, failed_snapshots] = Default::default();
        Self { carriers, operations, failures, seconds, bytes, snapshots, failed_snapshots }
    }

    pub fn of(&self, carrier: Carrier) -> &Traffic {
        &self.carriers[carrier as usize - 1]
    }

    /// The counts that are part of the stats.
    pub fn totals(&self) -> pb::StatsReply {
        let sum = |count: fn(&Traffic) -> u64| self.carriers.iter().map(count).sum();
        pb::StatsReply {
            operations: sum(|traffic| traffic.verbs.iter().map(|timing| timing.count.get()).sum()),
            received_bytes: sum(|traffic| traffic.received.get()),
            sent_bytes: sum(|traffic| traffic.sent.get()),
            ..Default::default()
        }
    }
}

/// The page of metrics. The names of streams and functions are on it only if they are asked for.
pub fn page(shared: &Shared, with_names: bool) -> String {
    let (mut registry, metrics) = (Registry::with_prefix("tensorwell"), &shared.metrics);
    registry.register("operations", "Requests that were answered", metrics.operations.clone());
    registry.register("failures", "Requests that were refused as a whole", metrics.failures.clone());
    registry.register("operation_seconds", "From request to answer, with any wait", metrics.seconds.clone());
    registry.register("payload_bytes", "Tensors' bytes that were written, and read", metrics.bytes.clone());
    registry.register("snapshots", "Snapshots that were saved", metrics.snapshots.clone());
    registry.register(
        "failed_snapshots",
        "Snapshots that could not be saved",
        metrics.failed_snapshots.clone(),
    );
    registry.register("calls", "Calls that were answered", shared.functions.answered.clone());

    let (stats, streams, functions) =
        (shared.stats(), shared.describe_streams(), shared.functions.describe_all());
    let lag = |stream: &pb::StreamInfo| stream.groups.iter().map(|group| group.lag).max().unwrap_or(0);
    let of_streams = |figure: &dyn Fn(&pb::StreamInfo) -> u64| -> Vec<_> {
        streams.iter().map(|(name, info)| (name, figure(info))).collect()
    };
    let of_functions = |figure: &dyn Fn(&pb::FunctionInfo) -> u64| -> Vec<_> {
        functions.iter().map(|(name, info)| (name, figure(info))).collect()
    };
    let mut gauges = vec![
        ("entries", "Stored names", stats.entries),
        ("memory_used_bytes", "Payload and bookkeeping", stats.used_bytes),
        ("memory_resident_bytes", "All that counts towards the limit", stats.resident_bytes),
        ("memory_limit_bytes", "The limit", stats.limit_bytes),
        ("connections", "Open connections", stats.connections),
        ("waiting", "Requests that wait for a name, a step or room", stats.waiting),
        ("streams", "Streams", streams.len() as u64),
    ];
    for (name, help, label, figures) in [
        ("stream_depth", "Complete steps that are kept", "stream", of_streams(&|stream| stream.depth)),
        ("stream_lag", "Steps that the slowest group has not seen", "stream", of_streams(&lag)),
        ("workers", "Workers", "function", of_functions(&|function| function.workers)),
        (
            "queued_calls",
            "Calls that no worker has yet",
            "function",
            of_functions(&|function| function.queued),
        ),
    ] {
        gauges.push((name, help, figures.iter().map(|(_, figure)| figure).sum()));
        if with_names {
            let family = Family::<Labels, Gauge>::default();
            for (owner, figure) in figures.into_iter().take(NAMED) {
                family.get_or_create(&vec![(label, owner.to_string())]).set(figure as i64);
            }
            registry.register(format!("{name}_by_name"), help, family);
        }
    }
    for (name, help, value) in gauges {
        registry.register(name, help, ConstGauge::new(value as i64));
    }
    let mut page = String::new();
    encode(&mut page, &registry).expect("a string takes any text");
    page
}
