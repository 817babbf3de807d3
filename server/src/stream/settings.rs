use std::fmt::Debug;

use tensorwell_proto::pb::{self, Policy};
use tensorwell_tensor::limits::{MAX_GROUPS, check_name};
use tensorwell_tensor::{Result, fail};

pub const DEFAULT_GROUP: &str = "default";

/// What a stream was made with.
pub struct Settings {
    pub policy: Policy,
    pub capacity: usize,
    /// Sorted.
    pub groups: Vec<String>,
    /// 0 is any number.
    pub members: usize,
    pub min_fill: usize,
    pub seed: u64,
    pub sample_axis: Option<i32>,
}

fn policy_of(given: &pb::StreamSettings) -> Result<Option<Policy>> {
    match Policy::try_from(given.policy) {
        Ok(policy) => Ok(Some(policy).filter(|&policy| policy != Policy::Unspecified)),
        Err(_) => fail!(InvalidArgument, "unknown policy {}", given.policy),
    }
}

fn sorted(groups: &[String]) -> Option<Vec<String>> {
    let mut groups = groups.to_vec();
    groups.sort_unstable();
    groups.dedup();
    Some(groups).filter(|groups| !groups.is_empty())
}

impl Settings {
    pub fn new(given: &pb::StreamSettings, is_ensemble: bool) -> Result<Self> {
        let policy = policy_of(given)?.unwrap_or(Policy::Queue);
        let samples = policy == Policy::Reservoir;
        let capacity = given.capacity.unwrap_or(if samples { 256 } else { 8 }) as usize;
        let min_fill =
            given.min_fill.map_or(if samples { capacity.div_ceil(4) } else { 0 }, |steps| steps as usize);
        if capacity == 0 || min_fill > capacity {
            fail!(
                InvalidArgument,
                "a capacity of {capacity} steps must be at least 1, and no less than min_fill"
            );
        }
        if !samples && (given.min_fill.unwrap_or(0), given.seed.unwrap_or(0)) != (0, 0) {
            fail!(InvalidArgument, "min_fill and seed are for the reservoir policy");
        }
        if given.groups.len() > MAX_GROUPS {
            fail!(InvalidArgument, "{} reader groups are over the limit of {MAX_GROUPS}", given.groups.len());
        }
        given.groups.iter().try_for_each(|group| check_name(group))?;
        Ok(Self {
            policy,
            capacity,
            groups: sorted(&given.groups).unwrap_or_else(|| vec![DEFAULT_GROUP.into()]),
            members: given.members.unwrap_or((!is_ensemble).into()) as usize,
            min_fill,
            seed: given.seed.unwrap_or(0),
            sample_axis: given.sample_axis,
        })
    }

    pub fn to_wire(&self) -> pb::StreamSettings {
        pb::StreamSettings {
            policy: self.policy as i32,
            capacity: Some(self.capacity as u64),
            groups: self.groups.clone(),
            members: Some(self.members as u64),
            min_fill: Some(self.min_fill as u64),
            seed: Some(self.seed),
            sample_axis: self.sample_axis,
        }
    }

    /// Refuses settings that differ from these.
    pub fn check(&self, given: &pb::StreamSettings) -> Result<()> {
        let ours = self.to_wire();
        agree("policy", Some(self.policy), policy_of(given)?)?;
        agree("capacity", ours.capacity, given.capacity)?;
        agree("groups", Some(ours.groups), sorted(&given.groups))?;
        agree("members", ours.members, given.members)?;
        agree("min_fill", ours.min_fill, given.min_fill)?;
        agree("seed", ours.seed, given.seed)?;
        agree("sample_axis", ours.sample_axis, given.sample_axis)
    }

    /// Whether a step goes rather than have its writer wait.
    pub fn drops(&self) -> bool {
        self.policy == Policy::Latest
    }
}

fn agree<T: Debug + PartialEq>(what: &str, ours: Option<T>, given: Option<T>) -> Result<()> {
    match (ours, given) {
        (Some(ours), Some(given)) if ours != given => {
            fail!(Mismatch, "the stream was made with {what} {ours:?}, not {given:?}")
        }
        (None, Some(given)) => fail!(Mismatch, "the stream was made without {what}, not with {given:?}"),
        _ => Ok(()),
    }
}
