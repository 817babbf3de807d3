//! Streams: bounded sequences of steps, from the ranks of simulations to groups of readers.

mod batch;
mod reader;
mod settings;
mod writer;

use std::time::Duration;

pub use reader::{Reader, ReaderOptions, Step, Team};
pub use settings::{GroupInfo, Policy, StreamInfo, StreamSettings};
use tensorwell_proto::pb::{self, manage_stream::Action, reply::Answer, request::Operation};
use tensorwell_tensor::{ErrorKind, Result};
pub use writer::{Writer, WriterOptions};

use crate::Client;
use crate::manage::call;

impl Client {
    /// Makes a stream, which its first writer otherwise does.
    pub async fn create_stream(&self, name: &str, settings: &StreamSettings) -> Result<StreamInfo> {
        self.manage_stream(name, Action::Create, Some(settings.into())).await
    }

    /// A stream's settings, depth, lag and drops.
    pub async fn describe_stream(&self, name: &str) -> Result<StreamInfo> {
        self.manage_stream(name, Action::Describe, None).await
    }

    /// Admits no further member, so that the stream ends once those that it has have closed.
    pub async fn finish_stream(&self, name: &str) -> Result<StreamInfo> {
        self.manage_stream(name, Action::Finish, None).await
    }

    /// Drops a stream with its steps, and says whether it was there. Its writers and readers get an error.
    pub async fn delete_stream(&self, name: &str) -> Result<bool> {
        match self.manage_stream(name, Action::Delete, None).await {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            deleted => Ok(deleted.is_ok()),
        }
    }

    /// The names of the streams that start with `prefix`, sorted.
    pub async fn stream_names(&self, prefix: &str) -> Result<Vec<String>> {
        self.list(Operation::StreamNames, prefix).await
    }

    async fn manage_stream(
        &self,
        name: &str,
        action: Action,
        settings: Option<pb::StreamSettings>,
    ) -> Result<StreamInfo> {
        let name = self.full_name(name)?;
        let (home, request) = (self.home(&name).await?, Some(pb::StreamRequest { name, settings }));
        let manage = pb::ManageStream { request, action: action as i32 };
        Ok((*call!(self, home, Operation::ManageStream(manage.into()), Answer::Stream, Duration::ZERO))
            .into())
    }
}
