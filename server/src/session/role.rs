use tensorwell_proto::pb;
use tensorwell_tensor::{Result, fail};

use super::Session;
use crate::call::{Pending, Worker};
use crate::stream::{Reader, Writer};

/// What a session is beyond single operations. That dies with it.
#[derive(Default)]
pub(super) enum Role {
    #[default]
    None,
    Writer(Writer),
    Reader(Reader),
    Caller(Pending),
    Worker(Worker),
    /// It was one of those, and its connection stayed away for too long.
    Lost,
}

impl Role {
    pub fn is_some(&self) -> bool {
        !matches!(self, Self::None | Self::Lost)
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
    pub fn leave(&mut self, failure: Option<String>) -> pb::Done {
        self.grants.clear();
        match std::mem::take(&mut self.role) {
            Role::Writer(writer) => writer.leave(failure),
            Role::Reader(reader) if failure.is_none() => reader.close(),
            _ => {}
        }
        pb::Done {}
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
