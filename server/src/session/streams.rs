//! The operations on streams. A session is at most one writer or reader, which dies with it.

use smallvec::smallvec;
use tensorwell_proto::GRPC_INLINE_BYTES;
use tensorwell_proto::pb::{self, manage_stream::Action};
use tensorwell_tensor::{Result, fail};

use super::Session;
use super::found::{Found, Hit};
use crate::stream::{Reader, Writer};

#[derive(Default)]
pub(super) enum Role {
    #[default]
    None,
    Writer(Writer),
    Reader(Reader),
    /// It was one of the two, and its connection stayed away for too long.
    Lost,
}

impl Role {
    pub fn is_some(&self) -> bool {
        matches!(self, Self::Writer(_) | Self::Reader(_))
    }

    pub fn check_alive(&self) -> Result<()> {
        if matches!(self, Self::Lost) {
            fail!(
                Unavailable,
                "the connection was cut, and the stream has given this end up for dead; open it again"
            );
        }
        Ok(())
    }

    fn check_none(&self) -> Result<()> {
        if self.is_some() {
            fail!(InvalidArgument, "this connection has a stream open already");
        }
        Ok(())
    }
}

impl Session {
    pub fn open_writer(&mut self, open: &pb::OpenWriter) -> Result<pb::WriterPosition> {
        self.role.check_none()?;
        let (writer, index) = Writer::open(&self.streams, open)?;
        self.role = Role::Writer(writer);
        Ok(pb::WriterPosition { index })
    }

    pub fn open_reader(&mut self, open: &pb::OpenReader) -> Result<pb::Done> {
        self.role.check_none()?;
        self.role = Role::Reader(Reader::open(&self.streams, open)?);
        Ok(pb::Done {})
    }

    /// The next step, with its tensors if they are small. There is none at the end.
    pub async fn next(&mut self, next: &pb::Next) -> Result<Found> {
        let Role::Reader(reader) = &mut self.role else { fail!(InvalidArgument, "no reader is open") };
        let Some((step, hand)) = Box::pin(reader.next(next)).await? else { return Ok(Found::default()) };
        let parts = if next.batch.is_none() { hand.whole_if_within(GRPC_INLINE_BYTES) } else { smallvec![] };
        Ok(Found {
            hits: smallvec![Ok(Hit { parts, ..Hit::default() })],
            step: Some(step),
            ..Found::default()
        })
    }

    pub fn leave(&mut self, failure: Option<String>) -> pb::Done {
        self.grants.clear();
        match std::mem::take(&mut self.role) {
            Role::Writer(writer) => writer.leave(failure),
            Role::Reader(reader) if failure.is_none() => reader.close(),
            _ => {}
        }
        pb::Done {}
    }

    pub(super) fn lose_role(&mut self) {
        // A reader's last step goes to another, but a writer's last send did happen.
        if matches!(std::mem::replace(&mut self.role, Role::Lost), Role::Reader(_)) {
            self.forget_outcome();
        }
    }

    pub fn manage_stream(&self, manage: pb::ManageStream) -> Result<pb::StreamInfo> {
        let pb::StreamRequest { name, settings } = manage.request.unwrap_or_default();
        match Action::try_from(manage.action) {
            Ok(Action::Describe) => self.streams.describe(&name),
            Ok(Action::Create) => self.streams.create(&name, &settings.unwrap_or_default()),
            Ok(Action::Finish) => self.streams.finish(&name),
            Ok(Action::Delete) => self.streams.delete(&name),
            Err(_) => fail!(InvalidArgument, "unknown action {}", manage.action),
        }
    }
}
