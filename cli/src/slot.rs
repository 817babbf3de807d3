use std::env;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use tensorwell::Endpoint;
use tensorwell::cluster::{Etcd, Slot};
use tensorwell_server::{Membership, Place};

use crate::duration;

/// The variables in which launchers give a rank and the number of ranks. Slurm's come last, since `mpirun` may
/// start its daemons with `srun`, and count only a step's tasks, since a batch script has a rank too.
const RANKS: [(&str, &str); 3] = [
    ("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"),
    ("PMI_RANK", "PMI_SIZE"),
    ("SLURM_PROCID", "SLURM_STEP_NUM_TASKS"),
];

#[derive(Args)]
#[group(id = "placing")]
pub struct Arguments {
    /// This server's place among N, counted from 0, or any/N with --cluster [default: its rank under srun or mpirun].
    #[arg(long, env = "TENSORWELL_SLOT", value_name = "I/N", value_parser = parse)]
    slot: Option<Wanted>,
    /// Claim the slot in etcd, where clients and other servers find it.
    #[arg(long, env = "TENSORWELL_CLUSTER", value_name = "etcd://HOST:PORT/NAME")]
    cluster: Option<Etcd>,
    /// How long etcd may be out of reach before writes stop, and so how long a dead server keeps its slot.
    #[arg(long, env = "TENSORWELL_LEASE", value_name = "TIME", default_value = "10s", value_parser = duration::parse)]
    lease: Duration,
}

/// An index, unless any will do, and a count.
type Wanted = (Option<u32>, u32);

fn parse(text: &str) -> Result<Wanted> {
    let read = || {
        let (index, count) = text.split_once('/')?;
        let index =
            if index.trim().eq_ignore_ascii_case("any") { None } else { Some(index.trim().parse().ok()?) };
        Some((
            index,
            count
                .trim()
                .parse()
                .ok()
                .filter(|&count| index.unwrap_or(0) < count && count <= Slot::MAX_COUNT)?,
        ))
    };
    read().with_context(|| {
        format!("{text:?} is not I/N, where I counts from 0 and N is at most {}", Slot::MAX_COUNT)
    })
}

fn from_launcher() -> Option<Result<Wanted>> {
    RANKS.into_iter().find_map(|(rank, count)| {
        let text = format!("{}/{}", env::var(rank).ok()?, env::var(count).ok()?);
        Some(parse(&text).with_context(|| format!("{rank} and {count}")))
    })
}

impl Arguments {
    /// Waits, with etcd, until the slot is free.
    pub async fn take(&self, address: &Endpoint) -> Result<Place> {
        let wanted = self.slot.map(Ok).or_else(from_launcher).transpose()?;
        let Some(etcd) = self.cluster.clone() else {
            let (index, count) = wanted.unwrap_or((Some(0), 1));
            return Ok(Place {
                slot: Slot { index: index.context("--slot any/N needs --cluster")?, count },
                ..Place::default()
            });
        };
        let (index, count) = wanted.context("--cluster needs --slot I/N or --slot any/N")?;
        ensure!(self.lease <= Duration::from_secs(86_400), "--lease is at most a day");
        let membership: Arc<_> = Membership::claim(etcd, index, count, address.clone(), self.lease).await?;
        Ok(Place { slot: membership.slot(), membership: Some(membership), ..Place::default() })
    }
}
