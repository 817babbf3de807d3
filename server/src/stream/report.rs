//! A stream as people see it.

use std::time::Duration;

use tensorwell_proto::pb;

use super::state::State;

/// How many ranks, members or groups a message names.
const NAMED: usize = 8;

/// "rank 3", or "ranks 0, 1, 2".
pub fn rank_list(ranks: impl IntoIterator<Item = u32, IntoIter: ExactSizeIterator>) -> String {
    let ranks = ranks.into_iter();
    let (count, named) = (ranks.len(), ranks.take(NAMED).map(|rank| rank.to_string()).collect::<Vec<_>>());
    let more = if count > NAMED { format!(" and {} more", count - NAMED) } else { String::new() };
    format!("rank{} {}{more}", if count == 1 { "" } else { "s" }, named.join(", "))
}

impl State {
    pub fn info(&self) -> pb::StreamInfo {
        let groups = self.declared_groups().map(|(name, group, policy)| pb::stream_info::Group {
            name: name.into(),
            readers: group.readers as u64,
            lag: (policy.lag() + group.unfetched()) as u64,
            dropped: self.dropped + policy.dropped(),
        });
        pb::StreamInfo {
            settings: Some(self.settings().to_wire()),
            steps: self.completed,
            depth: self.declared_groups().map(|(_, _, policy)| policy.depth() as u64).max().unwrap_or(0),
            unfinished: self.members.values().map(|member| member.unfinished.len() as u64).sum(),
            writers: self.writers as u64,
            members: self.members.len() as u64,
            lost: self.failures.keys().map(|&member| self.members[member].failure()).collect(),
            ended: self.has_ended(false),
            groups: groups.collect(),
        }
    }

    /// What it is waiting for.
    pub fn explain(&self) -> String {
        let Some(settings) = &self.settings else { return "no writer has opened it".into() };
        let pb::StreamInfo { groups, lost, .. } = self.info();
        let behind = groups.iter().filter(|group| group.lag > 0).map(
            |pb::stream_info::Group { name, readers, lag, .. }| {
                format!("group {name:?} has {readers} readers and {lag} unread steps")
            },
        );
        let laggards = self.members.values().filter_map(|member| member.laggards());
        let mut facts: Vec<_> = lost.into_iter().chain(behind).chain(laggards).take(NAMED).collect();
        facts.push(format!("{} writers have it open", self.writers));
        match settings.members {
            0 if !self.finishing => facts.push("it goes on until it is finished".into()),
            expected if expected > 1 => {
                facts.push(format!("{} of {expected} members have come", self.members.len()))
            }
            _ => {}
        }
        facts.join("; ")
    }

    /// Each line doubles the wait that the next one needs, so a slow simulation fills no log.
    pub fn log_stall(&mut self, who: &str, waited: Duration) {
        if waited >= self.stall {
            self.stall = waited * 2;
            tracing::warn!(
                "{who} of stream {:?} has waited {} s: {}",
                self.name,
                waited.as_secs(),
                self.explain()
            );
        }
    }
}
