//! Reads of names that several servers have.

use tensorwell_proto::plain::pack_names;
use tensorwell_tensor::{ArrayMut, ErrorKind, Result};

use super::incoming::Answers;
use super::leg::{Leg, parts};
use super::{Access, Expect, Fetch, Incoming};
use crate::cluster::Share;
use crate::link::unexpected;
use crate::waiter::{Countdown, Waiter};
use crate::{Client, Dataset, Description};

pub(super) struct Spread {
    /// The servers that answered, which are never none, each with the places of its names.
    pub legs: Vec<(Box<Leg>, Vec<usize>)>,
    pub entries: Vec<Result<Description>>,
    waiter: Waiter,
}

impl Spread {
    fn gather_entries(&mut self) {
        for (leg, places) in &self.legs {
            places.iter().zip(&leg.entries).for_each(|(&place, entry)| self.entries[place] = entry.clone());
        }
    }

    pub async fn copy(&mut self, mut targets: &mut [ArrayMut<'_>]) -> Result<()> {
        let counts = self.entries.chunks(1).map(|entry| parts(entry).count());
        let mut by_place: Vec<_> = counts.map(|count| targets.split_off_mut(..count)).collect();
        let mut copies = Vec::new();
        for (leg, places) in &mut self.legs {
            let own = places.iter().filter_map(|&place| by_place[place].take()).flatten();
            let mut own: Vec<_> = own.map(|target| target.select(&[])).collect::<Result<_>>()?;
            copies.push(async move { leg.copy(&mut own).await });
        }
        self.waiter.all(copies).await?.into_iter().collect::<Result<()>>()?;
        // One whose connection was cut has read a later version.
        self.gather_entries();
        Ok(())
    }

    pub async fn datasets(&mut self) -> Result<Vec<Result<Dataset>>> {
        let found = self.waiter.all(self.legs.iter_mut().map(|(leg, _)| leg.datasets())).await?;
        let mut all: Vec<_> =
            self.entries.drain(..).map(|entry| Err(entry.err().unwrap_or_else(unexpected))).collect();
        for ((_, places), found) in self.legs.iter().zip(found) {
            match found {
                Ok(found) => places.iter().zip(found).for_each(|(&place, dataset)| all[place] = dataset),
                Err(error) => places.iter().for_each(|&place| all[place] = Err(error.clone())),
            }
        }
        Ok(all)
    }
}

/// Each name in the server's form and in the caller's.
type Names<'a> = (&'a [String], &'a [&'a str]);

impl Client {
    async fn leg_for(
        &self,
        (peer, places): &Share<'_>,
        (full, given): Names<'_>,
        fetch: Fetch,
    ) -> Result<Box<Leg>> {
        let given: Vec<_> = places.iter().map(|&place| given[place]).collect();
        self.leg(peer, pack_names(places.iter().map(|&place| Ok(&full[place])))?, &given, fetch).await
    }

    pub(super) async fn fetch_spread(&self, names: &[impl AsRef<str>], fetch: Fetch) -> Result<Incoming> {
        let given: Vec<_> = names.iter().map(AsRef::as_ref).collect();
        let full: Vec<_> = given.iter().map(|name| self.full_name(name)).collect::<Result<_>>()?;
        let shares = self.shares(full.iter().map(String::as_str)).await?;
        match &shares[..] {
            [only] => Ok(Incoming::of(self.leg_for(only, (&full, &given), fetch).await?, self)),
            _ if fetch.any => self.fetch_any(shares, (&full, &given), fetch).await,
            _ => self.fetch_each(shares, (&full, &given), fetch).await,
        }
    }

    /// The names of a server that is lost fail, and the others do not.
    async fn fetch_each(&self, shares: Vec<Share<'_>>, names: Names<'_>, fetch: Fetch) -> Result<Incoming> {
        let (wait, fetch) = (Countdown::start(self.options.wait()), &fetch);
        let ask =
            |share| async move { self.waiting(wait.some_left()).leg_for(share, names, fetch.clone()).await };
        let answers = self.waiter.all(shares.iter().map(ask)).await?;
        let mut spread =
            Spread { legs: Vec::new(), entries: vec![Err(unexpected()); names.0.len()], waiter: self.waiter };
        for ((_, places), answer) in shares.into_iter().zip(answers) {
            match answer {
                Ok(leg) => spread.legs.push((leg, places)),
                Err(error) if error.kind() != ErrorKind::Unavailable => return Err(error),
                Err(error) => places.iter().for_each(|&place| spread.entries[place] = Err(error.clone())),
            }
        }
        if spread.legs.is_empty() {
            return Err(spread.entries.remove(0).expect_err("no server answered"));
        }
        spread.gather_entries();
        Ok(Incoming(Answers::Several(spread.into())))
    }

    /// Looks on all servers and then reads from one, so that a take happens once.
    async fn fetch_any(&self, shares: Vec<Share<'_>>, names: Names<'_>, fetch: Fetch) -> Result<Incoming> {
        let (wait, at_once) = (Countdown::start(self.options.wait()), self.waiting(Default::default()));
        let looker =
            at_once.with(crate::Options { newer_than: self.options.newer_than, ..Default::default() });
        let look = Fetch::any(Access::Describe, Expect::Dataset);
        let is_missing =
            |leg: &Leg| leg.entries[0].as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound);
        let mut tried = None;
        loop {
            let seen =
                self.together(shares.iter().map(|share| looker.leg_for(share, names, look.clone()))).await?;
            let oldest = seen
                .iter()
                .zip(&shares)
                .filter_map(|(leg, share)| Some((leg.entries[0].as_ref().ok()?.version, share)));
            let oldest = oldest.min_by_key(|(version, _)| *version);
            drop(seen);
            if oldest.is_none() && !wait.left().is_zero() {
                let waiter = looker.waiting(wait.left());
                let mut waits =
                    shares.iter().map(|share| Box::pin(waiter.leg_for(share, names, look.clone()))).collect();
                self.waiter.first(&mut waits).await??;
                continue;
            }
            let share = oldest.map_or(&shares[0], |(_, share)| share);
            let mut leg = at_once.leg_for(share, names, fetch.clone()).await?;
            leg.chosen = share.1[leg.chosen];
            match oldest {
                // Another reader was quicker, unless it is still there and lacks a tensor that was asked for.
                Some((version, _)) if is_missing(&leg) && tried.replace(version) != Some(version) => continue,
                None if is_missing(&leg) => leg.entries[0] = Err(self.none_among(names.0)),
                _ => {}
            }
            return Ok(Incoming(Answers::One(leg)));
        }
    }

    fn none_among(&self, names: &[String]) -> crate::Error {
        let newer = match self.options.newer_than {
            0 => String::new(),
            version => format!(" newer than version {version}"),
        };
        let message =
            format!("nothing{newer} is stored as {:?} or any of {} other names", names[0], names.len() - 1);
        match self.options.wait().as_secs_f64() {
            0.0 => ErrorKind::NotFound.error(message),
            seconds => ErrorKind::Timeout.error(format!("{message} after waiting {seconds:.3} s")),
        }
    }
}
