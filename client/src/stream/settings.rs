use std::str::FromStr;

use tensorwell_proto::pb;
use tensorwell_tensor::{Error, Result, fail};

/// Which steps a stream keeps, and which one a reader gets next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// Writers wait while it is full, and no step is dropped.
    Queue = 1,
    /// Writers never wait, and the oldest steps go.
    Latest = 2,
    /// Readers sample at random, and only what they have seen goes.
    Reservoir = 3,
}

impl Policy {
    /// Every policy, in order of its number.
    pub const ALL: [Self; 3] = [Self::Queue, Self::Latest, Self::Reservoir];

    /// `queue`, `latest` or `reservoir`.
    pub fn name(self) -> &'static str {
        ["queue", "latest", "reservoir"][self as usize - 1]
    }
}

impl FromStr for Policy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Self::ALL.into_iter().find(|policy| policy.name().eq_ignore_ascii_case(text.trim())) {
            Some(policy) => Ok(policy),
            None => fail!(InvalidArgument, "{text:?} is not a policy; use queue, latest or reservoir"),
        }
    }
}

/// What a stream is made with. What is given must agree with a stream that exists; what is not is that
/// stream's, or the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StreamSettings {
    /// A queue by default.
    pub policy: Option<Policy>,
    /// In steps: 8, or 256 for a reservoir.
    pub capacity: Option<u64>,
    /// The reader groups: `default` alone.
    pub groups: Vec<String>,
    /// It ends after this many members, where 0 is only once it is finished: 1, or 0 if its first writer
    /// names a member.
    pub members: Option<u64>,
    /// A reservoir gives nothing before it has had this many steps: a quarter of its capacity.
    pub min_fill: Option<u64>,
    /// Of a reservoir's sampling: 0.
    pub seed: Option<u64>,
    /// A sample is a row along this axis, which counts from the end if it is negative, and not a step.
    pub sample_axis: Option<i32>,
}

impl From<&StreamSettings> for pb::StreamSettings {
    fn from(settings: &StreamSettings) -> Self {
        let StreamSettings { policy, capacity, groups, members, min_fill, seed, sample_axis } =
            settings.clone();
        Self {
            policy: policy.map_or(0, |policy| policy as i32),
            capacity,
            groups,
            members,
            min_fill,
            seed,
            sample_axis,
        }
    }
}

/// The state of a stream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StreamInfo {
    /// What it was made with, defaults included.
    pub settings: StreamSettings,
    /// Steps that have been completed.
    pub steps: u64,
    /// Complete steps that it has now.
    pub depth: u64,
    /// Steps that some rank has yet to send.
    pub unfinished: u64,
    /// Writers that have it open.
    pub writers: u64,
    /// Members that have come.
    pub members: u64,
    /// What became of each member that has lost a writer.
    pub lost: Vec<String>,
    /// No more steps will come.
    pub ended: bool,
    /// Its reader groups.
    pub groups: Vec<GroupInfo>,
}

/// The state of a reader group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupInfo {
    /// Its name.
    pub name: String,
    /// Readers that it has open.
    pub readers: u64,
    /// Steps that it has not seen, or not all of.
    pub lag: u64,
    /// Steps that it has missed.
    pub dropped: u64,
}

impl From<pb::StreamInfo> for StreamInfo {
    fn from(info: pb::StreamInfo) -> Self {
        let pb::StreamInfo { settings, steps, depth, unfinished, writers, members, lost, ended, groups } =
            info;
        let settings = {
            let pb::StreamSettings { policy, capacity, groups, members, min_fill, seed, sample_axis } =
                settings.unwrap_or_default();
            let policy = Policy::ALL.into_iter().find(|&known| known as i32 == policy);
            StreamSettings { policy, capacity, groups, members, min_fill, seed, sample_axis }
        };
        let group = |pb::stream_info::Group { name, readers, lag, dropped }| GroupInfo {
            name,
            readers,
            lag,
            dropped,
        };
        let groups = groups.into_iter().map(group).collect();
        Self { settings, steps, depth, unfinished, writers, members, lost, ended, groups }
    }
}
