//! The operations on streams.

use tensorwell::Carrier;
use tensorwell_proto::pb::{self, manage_stream::Action};
use tensorwell_proto::{GRPC_INLINE_BYTES, LOCAL_INLINE_BYTES};
use tensorwell_tensor::{Result, fail};

use super::found::{Found, Hit};
use super::{Role, Session};
use crate::cluster::RelayedWriter;
use crate::stream::{Reader, Writer};

/// A local reader copies this much in about the time that asking for it takes.
const LOCAL_ALONG_BYTES: usize = 128 << 10;

impl Session {
    pub async fn open_writer(&mut self, open: &pb::OpenWriter) -> Result<pb::WriterPosition> {
        self.check_writable()?;
        self.role.check_none()?;
        let index;
        (self.role, index) = match &open.home {
            Some(home) => RelayedWriter::open(&self.shared.cluster, home, open)
                .await
                .map(|(writer, index)| (Role::Relayed(writer), index))?,
            None => {
                self.check_placement(&open.stream)?;
                Writer::open(&self.streams, open).map(|(writer, index)| (Role::Writer(writer), index))?
            }
        };
        Ok(pb::WriterPosition { index })
    }

    pub fn open_reader(&mut self, open: &pb::OpenReader) -> Result<pb::Done> {
        if !open.observe {
            self.check_writable()?;
        }
        self.role.check_none()?;
        self.check_placement(&open.stream)?;
        self.role = Role::Reader(Reader::open(&self.streams, open)?);
        Ok(pb::Done {})
    }

    /// The next step, with its tensors if they are small. There is none at the end.
    pub async fn next(&mut self, next: &pb::Next) -> Result<Found> {
        let Role::Reader(reader) = &mut self.role else { fail!(InvalidArgument, "no reader is open") };
        let Some((step, hand)) = Box::pin(reader.next(next)).await? else { return Ok(Found::default()) };
        let max_bytes = match self.carrier {
            Carrier::Grpc => GRPC_INLINE_BYTES,
            // More would be copied from the step's own blocks, which an observer must not hold.
            Carrier::Local if reader.is_observer() => LOCAL_INLINE_BYTES,
            Carrier::Local => LOCAL_ALONG_BYTES,
        };
        let parts = if next.batch.is_none() { hand.whole_if_within(max_bytes) } else { Vec::new() };
        Ok(self.sent(Found {
            hits: vec![Ok(Hit { parts, ..Hit::default() })],
            step: Some(step),
            ..Found::default()
        }))
    }

    pub fn manage_stream(&self, manage: pb::ManageStream) -> Result<pb::StreamInfo> {
        let pb::StreamRequest { name, settings } = manage.request.unwrap_or_default();
        if manage.action != Action::Describe as i32 {
            self.check_writable()?;
        }
        self.check_placement(&name)?;
        match Action::try_from(manage.action) {
            Ok(Action::Describe) => self.streams.describe(&name),
            Ok(Action::Create) => self.streams.create(&name, &settings.unwrap_or_default()),
            Ok(Action::Finish) => self.streams.finish(&name),
            Ok(Action::Delete) => self.streams.delete(&name),
            Err(_) => fail!(InvalidArgument, "unknown action {}", manage.action),
        }
    }
}
