use std::collections::HashMap;

use tensorwell_proto::pb;
use tensorwell_tensor::{Result, fail};

use super::Session;
use crate::call::{Pending, Worker};
use crate::cluster::RelayedWriter;
use crate::stream::{RankPart, Reader, Writer};

/// What a session is beyond single operations. That dies with it.
#[derive(Default)]
pub(super) enum Role {
    #[default]
    None,
    Writer(Writer),
    /// A writer whose stream's home is another server.
    Relayed(RelayedWriter),
    /// The writers on another server, by rank.
    Relay(HashMap<u32, Writer>),
    Reader(Reader),
    Caller(Box<Pending>),
    Worker(Worker),
    /// It was one of those, and its connection stayed away for too long.
    Lost,
}

impl Role {
    pub fn is_some(&self) -> bool {
        !matches!(self, Self::None | Self::Lost)
    }

    pub fn is_writer(&self) -> bool {
        matches!(self, Self::Writer(_) | Self::Relayed(_))
    }

    /// Whether it is a writer whose next step has been dropped.
    pub fn is_dropped(&self) -> bool {
        match self {
            Self::Writer(writer) => writer.is_dropped(),
            Self::Relayed(writer) => writer.is_dropped(),
            _ => false,
        }
    }

    /// Hands over a writer's part of a step, and returns that step's index.
    pub fn send(&self, part: Option<RankPart>) -> Result<u64> {
        match self {
            Self::Writer(writer) => writer.send(part),
            Self::Relayed(writer) => writer.send(part),
            _ => fail!(InvalidArgument, "no writer is open"),
        }
    }

    pub fn check_alive(&self) -> Result<()> {
        if matches!(self, Self::Lost) {
            fail!(
                Unavailable,
                "the connection was cut for so long that the server gave this end up for dead"
            );
        }
        Ok(())
    }

    pub fn check_none(&self) -> Result<()> {
        if self.is_some() {
            fail!(InvalidArgument, "this connection has a stream, a call or a worker open already");
        }
        Ok(())
    }
}

impl Session {
    pub async fn leave(&mut self, failure: Option<String>) -> Result<pb::Done> {
        self.grants.clear();
        match std::mem::take(&mut self.role) {
            Role::Writer(writer) => writer.leave(failure),
            Role::Relayed(writer) => writer.leave(failure).await?,
            Role::Reader(reader) if failure.is_none() => reader.close(),
            _ => {}
        }
        Ok(pb::Done {})
    }

    pub(super) fn release(&mut self) {
        self.grants.clear();
        self.forget_outcome();
        self.end_call();
    }

    pub(super) fn end_call(&mut self) {
        if matches!(self.role, Role::Caller(_)) {
            self.role = Role::None;
        }
    }

    pub(super) fn lose_role(&mut self) {
        match std::mem::replace(&mut self.role, Role::Lost) {
            // What they were given goes to another, but a writer's last send did happen.
            Role::Reader(_) | Role::Worker(_) => self.forget_outcome(),
            Role::Caller(_) => self.role = Role::None,
            _ => {}
        }
    }
}
