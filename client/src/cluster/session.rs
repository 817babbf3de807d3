use std::time::Duration;

use tensorwell_proto::pb::{reply::Answer, request::Operation};
use tensorwell_tensor::Result;

use super::{Cluster, Slot};
use crate::lane::Lane;
use crate::{Client, Config};

/// A session in the internal protocol, for what one server says to another.
pub struct Session(Lane);

impl Client {
    /// A client of only the server at the configured address, which is to have this slot.
    #[doc(hidden)]
    pub fn of_slot(config: Config, slot: Slot) -> Self {
        Self::of(Cluster::of_one(config, slot))
    }

    #[doc(hidden)]
    pub async fn session(&self) -> Result<Session> {
        self.any_lane().await.map(Session)
    }
}

impl Session {
    /// Applies an operation once, over as many connections as it takes.
    pub async fn call(&mut self, operation: Operation, wait: Duration) -> Result<Answer> {
        self.0.advance();
        self.0.call(operation, wait).await
    }

    /// Notes that the session has a role, and what gives it that again after a restart.
    pub fn attach(&mut self, opening: Operation) {
        self.0.attached = Some(opening.into());
    }
}
