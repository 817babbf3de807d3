//! Goes the way that a client goes, and says where it ends.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use bytesize::ByteSize;
use clap::Args;
use tensorwell::blocking::Client;
use tensorwell::{CERTIFICATE_FILE, Carrier, Config, Stats, Trust};

use crate::duration;

#[derive(Args)]
pub struct Arguments {
    /// HOST:PORT, a list, @FILE or etcd://HOST:PORT/NAME, in place of TENSORWELL_ADDRESS.
    #[arg(long)]
    address: Option<String>,
    /// How long to keep trying.
    #[arg(long, value_name = "TIME", default_value = "2s", value_parser = duration::parse)]
    wait: Duration,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

type Findings = Vec<(&'static str, String)>;

/// Fails if a client could not connect. One that would use gRPC can, and is told why.
pub fn doctor(arguments: &Arguments) -> Result<ExitCode> {
    let mut findings = Findings::new();
    let examined = examine(arguments, &mut findings);
    if arguments.json {
        findings.extend(examined.as_ref().err().map(|error| ("error", error.to_string())));
        crate::verbs::print::text(&format!("{}\n", serde_json::Value::from_iter(findings)))?;
    } else {
        findings
            .iter()
            .try_for_each(|(topic, finding)| crate::verbs::print::text(&format!("{topic:8} {finding}\n")))?;
    }
    Ok(examined.map(|()| ExitCode::SUCCESS)?)
}

fn examine(arguments: &Arguments, findings: &mut Findings) -> tensorwell::Result<()> {
    let config = Config::from_env(arguments.address.as_deref())?;
    let config = Config {
        connect_timeout: arguments.wait,
        reply_timeout: arguments.wait.max(Duration::from_secs(1)),
        ..config
    };
    let trust = match &config.trust {
        Trust::Pinned => {
            format!("beyond loopback, trusting {}", config.token.directory().join(CERTIFICATE_FILE).display())
        }
        Trust::Authority(file) => format!("always, trusting {}", file.display()),
        Trust::Plaintext => "never, since TENSORWELL_PLAINTEXT is set".into(),
    };
    findings.extend([
        ("address", config.address.to_string()),
        ("token", format!("{:?}", config.token)),
        ("tls", trust),
    ]);

    let client = Client::connect_with(config)?;
    findings.push((
        "carrier",
        match (client.carrier()?, client.why_not_local()) {
            (Carrier::Local, _) => "local: shared memory".into(),
            (Carrier::Grpc, Some(reason)) => format!("grpc, not shared memory: {reason}"),
            (Carrier::Grpc, None) => "grpc, not shared memory: TENSORWELL_TRANSPORT asks for that".into(),
        },
    ));
    let (asked, servers) = (Instant::now(), client.servers()?);
    let stats: Stats = servers.iter().filter_map(|server| server.stats.clone().ok()).sum();
    let (took, used, limit) = (asked.elapsed(), ByteSize(stats.used_bytes), ByteSize(stats.limit_bytes));
    let answered = servers.iter().filter(|server| server.stats.is_ok()).count();
    findings.push(("servers", format!("{answered} of {} answered, in {took:.1?}", servers.len())));
    findings.push(("store", format!("{} entries; {used} of {limit} in use", stats.entries)));
    servers.into_iter().try_for_each(|server| server.stats.map(drop))
}
