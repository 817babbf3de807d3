//! The local carrier: messages through a ring, payload in place in the shared segment.

mod channel;
mod leases;

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::path::Path;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use channel::Channel;
use leases::Leases;
use prost::Message;
use tensorwell_proto::LOCAL_INLINE_BYTES;
use tensorwell_proto::pb::{self, read::Access, read::From, reply::Answer, request::Operation};
use tensorwell_shm::{Control, raw, socket};
use tensorwell_tensor::{ErrorKind, Result};
use tokio::io::Interest;
use tokio::io::unix::AsyncFd;

use crate::access::Rights;
use crate::lobby::Guest;
use crate::session::{Delivery, Found, Outcome, Session, check_protocol};
use crate::shared::Shared;
use crate::store::Part;
use tensorwell::Carrier;

const HELLO_TIMEOUT: Duration = Duration::from_secs(30);
/// The ring, and the private buffers on either side of it.
const CONNECTION_BYTES: usize = Control::RESIDENT_BYTES + (16 << 10);

/// A fresh address for a server's socket.
pub fn socket_address(directory: Option<&Path>) -> io::Result<String> {
    let name =
        format!("tensorwell-{:016x}", getrandom::u64().map_err(|cause| io::Error::other(cause.to_string()))?);
    let Some(directory) = directory else { return Ok(format!("@{name}")) };
    directory.metadata().map_err(|cause| io::Error::other(format!("--socket-dir {directory:?}: {cause}")))?;
    let path = std::path::absolute(directory)?.join(name).into_os_string();
    path.into_string().map_err(|path| io::Error::other(format!("the socket path {path:?} is not UTF-8")))
}

pub async fn serve(shared: Arc<Shared>, socket: OwnedFd, guest: Guest) -> io::Result<()> {
    let connection = async {
        let (mut channel, hello) = admit(&shared, raw::watch(socket)?).await?;
        guest.admit();
        let _buffers = shared.pool.connection(CONNECTION_BYTES);
        let ended =
            converse(Session::new(&shared, Carrier::Local, Rights::All, hello.node_scope), &mut channel)
                .await;
        if let Err(cause) = &ended
            && cause.kind() == io::ErrorKind::InvalidData
        {
            tracing::warn!("dropping a local client: {cause}");
            channel.send_last(Answer::Error((&ErrorKind::InvalidArgument.error(cause.to_string())).into()));
        }
        ended
    };
    // Biased, so that a request that the shutdown has ended gets its answer.
    tokio::select! {
        biased;
        ended = connection => ended,
        () = shared.closing.cancelled() => Ok(()),
    }
}

/// Checks the client's hello, and passes it the store's segment, a ring and a lease line.
async fn admit(shared: &Shared, socket: AsyncFd<OwnedFd>) -> io::Result<(Channel, pb::Hello)> {
    let receive = socket.async_io(Interest::READABLE, |socket| socket::receive(socket));
    let (message, _) = tokio::time::timeout(HELLO_TIMEOUT, receive).await??;
    let hello = pb::Hello::decode(&message[..]).unwrap_or_default();
    let reply = |answer| pb::Reply { answer: Some(answer) }.encode_to_vec();
    let rights = shared.credentials.rights(hello.token.as_bytes());
    // Whoever has the segment can write to it.
    if let Err(error) = rights
        .and_then(Rights::check_all)
        .and_then(|()| check_protocol(&hello))
        .and_then(|()| shared.cluster.check_slot(&hello))
    {
        socket::send(&socket, &reply(Answer::Error((&error).into())), &[])?;
        return Err(io::Error::other(error));
    }
    let ((ring_segment, control), (line, client_line)) = (Control::create()?, socket::pair()?);
    let leases = Leases::start(control.clone(), line)?;
    let fds = [shared.pool.segment().as_fd(), ring_segment.as_fd(), client_line.as_fd()];
    socket::send(&socket, &reply(Answer::Welcome(shared.welcome.clone())), &fds)?;
    Ok((Channel::new(control, socket, leases), hello))
}

async fn converse(mut session: Session, channel: &mut Channel) -> io::Result<()> {
    // How much the client is about to copy or look at before it speaks again.
    let mut copying = 0;
    loop {
        let mut request = channel.receive(copying).await?;
        let (reserved, takes) = (reserved_bytes(&request), takes(&request));
        let outcome = channel.while_connected(takes, pin!(session.dispatch(&mut request))).await?;
        copying = match outcome {
            Some(Outcome::Plain(plain)) => plain.byte_len as u64,
            Some(Outcome::Found(found)) => found.byte_len() as u64,
            _ => reserved,
        };
        let is_held = match outcome {
            None => continue,
            Some(Outcome::Answer(answer)) => {
                channel.send(|out| answer.encode(out)).await?;
                false
            }
            Some(Outcome::Plain(plain)) if plain.wants_views => {
                let leases = channel.leases().grant(plain.blocks().cloned());
                let reply = |out: &mut _| match leases {
                    Ok(leases) => plain.write_reply(Delivery::InPlace(&leases), out),
                    Err(error) => Answer::Error((&error).into()).encode(out),
                };
                channel.send(reply).await?;
                false
            }
            Some(Outcome::Plain(plain)) => {
                let is_held = plain.byte_len > LOCAL_INLINE_BYTES;
                let delivery = if is_held { Delivery::InPlace(&[]) } else { Delivery::InReply };
                channel.send(|out| plain.write_reply(delivery, out)).await?;
                is_held
            }
            Some(Outcome::Found(found)) => {
                let reply = deliver(found, channel.leases());
                let is_held = reply.as_ref().is_ok_and(pb::Found::needs_holding);
                let answer = reply.map_or_else(|error| Answer::Error((&error).into()), Answer::Found);
                channel.send(|out| answer.encode(out)).await?;
                is_held
            }
        };
        session.count();
        // A local connection is never resumed, so only a client that is copying needs it.
        if !is_held {
            session.forget_outcome();
        }
    }
}

fn reserved_bytes(request: &pb::Request) -> u64 {
    let Some(Operation::Reserve(reserve)) = &request.operation else { return 0 };
    reserve.sizes.iter().fold(0, |sum, &size| sum.saturating_add(size))
}

/// Whether others lose by it if its client is dead: an entry is then gone, and a call is blamed for the death.
fn takes(request: &pb::Request) -> bool {
    let Some(Operation::Read(read)) = &request.operation else { return false };
    read.from != From::Answer as i32 && read.read.as_ref().is_some_and(|read| read.take)
}

fn deliver(found: &Found, leases: &Leases) -> Result<pb::Found> {
    let lease = found.access == Access::Lease;
    if !lease && found.byte_len() <= LOCAL_INLINE_BYTES {
        return Ok(found.inline());
    }
    let viewable = |part: &Part| part.viewable().filter(|_| lease).cloned();
    let mut slots =
        if lease { leases.grant(found.parts().filter_map(viewable))? } else { Vec::new() }.into_iter();
    let mapped = |part: &Part| pb::Mapped {
        lease: viewable(part).and_then(|_| slots.next()),
        ..pb::Mapped::new(&part.mosaic, |block| block.here().map_or(0, |block| block.offset()))
    };
    Ok(pb::Found { mapped: found.parts().map(mapped).collect(), ..found.head() })
}
