use std::io;
use std::sync::{Arc, Weak};

use bytesize::ByteSize;
use tensorwell_proto::pb;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::Config;
use crate::access::Credentials;
use crate::call::Functions;
use crate::cluster::Cluster;
use crate::gate::Gate;
use crate::memory::Pool;
use crate::metrics::Metrics;
use crate::session::Registry;
use crate::snapshot::DataDir;
use crate::store::Store;
use crate::stream::{Budget, Streams};

/// What all connections share.
pub struct Shared {
    pub pool: Arc<Pool>,
    /// Its slot's part of the store, and the namespace of its node.
    pub spaces: [Space; 2],
    pub functions: Arc<Functions>,
    pub cluster: Arc<Cluster>,
    pub sessions: Arc<Registry>,
    pub welcome: pb::Welcome,
    pub closing: CancellationToken,
    /// No further connection is accepted.
    pub deaf: CancellationToken,
    /// The large answers that are on their way, among which are taken values.
    pub downloads: TaskTracker,
    pub gate: Arc<Gate>,
    pub credentials: Credentials,
    pub metrics: Metrics,
    pub data_dir: Option<DataDir>,
}

#[derive(Clone)]
pub struct Space {
    pub store: Arc<Store>,
    pub streams: Arc<Streams>,
}

impl Shared {
    pub fn new(config: Config, socket: String) -> io::Result<Self> {
        let (memory, slot) = (ByteSize(config.memory_bytes as u64), config.place.slot);
        let pool = Pool::new(config.memory_bytes)
            .map_err(|cause| io::Error::other(format!("cannot map a store of {memory}: {cause}")))?;
        let data_dir = config.data_dir.map(|path| DataDir::lock(path, slot)).transpose()?;
        let (budget, closing, node) =
            (Arc::new(Budget::new(pool.clone())), CancellationToken::new(), tensorwell_shm::host::node_id());
        let gate = Arc::<Gate>::default();
        let space = |follows_clock| Space {
            store: Store::new(pool.clone(), follows_clock).into(),
            streams: Streams::new(pool.clone(), budget.clone(), gate.clone()).into(),
        };
        let spaces = [space(slot.count > 1), space(false)];
        let streams = spaces.each_ref().map(|space| Arc::downgrade(&space.streams));
        let name = config.place.membership.as_ref().map_or("", |membership| membership.cluster_name()).into();
        let cluster = Arc::new(Cluster::new(config.place, pool.clone(), budget.clone(), gate.clone()));
        let weak_cluster = Arc::downgrade(&cluster);
        pool.when_short(move || {
            streams.iter().filter_map(Weak::upgrade).for_each(|streams| streams.drop_spares());
            let cluster = weak_cluster.upgrade();
            Box::pin(async move {
                if let Some(cluster) = cluster {
                    cluster.reclaim_spares().await;
                }
            })
        });
        Ok(Self {
            spaces,
            cluster,
            pool,
            functions: Arc::default(),
            sessions: Arc::default(),
            welcome: pb::Welcome {
                socket,
                node,
                persistent: data_dir.is_some(),
                cluster: name,
                ..Default::default()
            },
            deaf: closing.child_token(),
            closing,
            downloads: TaskTracker::new(),
            gate,
            credentials: config.credentials,
            metrics: Metrics::new(),
            data_dir,
        })
    }

    pub fn stats(&self) -> pb::StatsReply {
        let (usage, sum) =
            (self.pool.usage(), |count: fn(&Space) -> usize| self.spaces.iter().map(count).sum::<usize>());
        pb::StatsReply {
            entries: sum(|space| space.store.counts().0) as u64,
            used_bytes: usage.used as u64,
            resident_bytes: usage.resident as u64,
            limit_bytes: usage.limit as u64,
            connections: usage.connections as u64,
            waiting: (usage.waiting + sum(|space| space.store.counts().1 + space.streams.waiting())) as u64,
            ..self.metrics.totals()
        }
    }

    pub fn describe_streams(&self) -> Vec<(Arc<str>, pb::StreamInfo)> {
        self.spaces.iter().flat_map(|space| space.streams.describe_all()).collect()
    }

    /// Gives back the private memory that deleted entries left behind.
    pub fn compact(&self) {
        self.spaces.iter().for_each(|space| space.store.compact());
        tensorwell_shm::host::trim_heap();
    }

    /// Ends all waits, frees what no client is reading, and then tells the connections to end.
    pub fn close(&self) {
        self.data_dir.iter().for_each(DataDir::close);
        self.functions.close();
        for Space { store, streams } in &self.spaces {
            streams.close();
            store.close();
        }
        self.cluster.shelf.clear();
        // Before the connections let go of their blocks, so that none of those is reused.
        self.pool.close();
        self.closing.cancel();
    }
}
