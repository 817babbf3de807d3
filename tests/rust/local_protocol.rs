//! A client of the local socket that is wrong or broken.

use std::io::ErrorKind::WouldBlock;
use std::os::fd::OwnedFd;

use bytes::BytesMut;
use prost::Message;
use tensorwell::{Carrier, Error, ErrorKind};
use tensorwell_proto::framing::{Deframer, Frame, encode};
use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_shm::{Control, Mapping, Ring, Segment, Side, Writes, socket};

use crate::{Store, TOKEN, eventually};

fn greet(store: &Store, hello: &[u8]) -> (OwnedFd, Option<Answer>, Vec<OwnedFd>) {
    let path = store.sockets.path().read_dir().unwrap().next().unwrap().unwrap().path();
    let connection = socket::open().unwrap();
    socket::connect(&connection, path.to_str().unwrap()).unwrap();
    socket::send(&connection, hello, &[]).unwrap();
    let mut received = Err(WouldBlock.into());
    eventually(|| {
        received = socket::receive(&connection);
        !received.as_ref().is_err_and(|cause| cause.kind() == WouldBlock)
    });
    let (reply, fds) = received.unwrap();
    (connection.into(), pb::Reply::decode(&reply[..]).unwrap().answer, fds)
}

fn hello(token: &str, protocol: u32) -> Vec<u8> {
    pb::Hello { protocol, token: token.into(), ..Default::default() }.encode_to_vec()
}

struct Raw {
    ring: Ring<OwnedFd>,
    store: Segment,
    control: Segment,
}

impl Raw {
    fn connect(store: &Store) -> Self {
        let (connection, _, fds) = greet(store, &hello(TOKEN, tensorwell_proto::PROTOCOL));
        let mut segments = fds.into_iter().map(|fd| Segment::receive(fd).unwrap());
        let (store, control) = (segments.next().unwrap(), segments.next().unwrap());
        Self { ring: Ring::new(Control::open(&control).unwrap(), Side::Client, connection), store, control }
    }

    fn exchange(&mut self, bytes: &[u8]) -> Answer {
        let (mut inbox, mut deframer) = (BytesMut::new(), Deframer::new(1 << 20));
        assert_eq!(self.ring.write(bytes).unwrap(), bytes.len());
        eventually(|| self.ring.read(&mut inbox).unwrap() > 0);
        deframer.push(inbox.freeze());
        match deframer.next_frame() {
            Ok(Some(Frame::Message(pb::Reply { answer: Some(answer) }))) => answer,
            other => panic!("{other:?}"),
        }
    }

    fn ask(&mut self, operation: Operation) -> Answer {
        let mut bytes = BytesMut::new();
        encode(&pb::Request { operation: Some(operation), sequence: 0 }, &mut bytes);
        self.exchange(&bytes)
    }
}

fn error_of(answer: Answer) -> Error {
    match answer {
        Answer::Error(error) => error.into(),
        Answer::Stored(mut stored) => tensorwell::Result::from(stored.outcomes.remove(0)).unwrap_err(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn only_the_token_gets_a_descriptor() {
    let store = Store::start();
    for (hello, kind) in [
        (hello("wrong", tensorwell_proto::PROTOCOL), ErrorKind::Unauthenticated),
        (vec![0xff; 100], ErrorKind::Unauthenticated),
        (hello(TOKEN, 0), ErrorKind::InvalidArgument),
    ] {
        let (_, answer, fds) = greet(&store, &hello);
        assert_eq!((error_of(answer.unwrap()).kind(), fds.len()), (kind, 0));
    }
}

#[test]
fn the_segments_cannot_be_shrunk() {
    let raw = Raw::connect(&Store::start());
    assert!(rustix::fs::ftruncate(&raw.store, 0).is_err() && rustix::fs::ftruncate(&raw.control, 0).is_err());
}

#[test]
fn a_put_must_match_its_grants_and_its_payload() {
    let store = Store::start();
    let mut raw = Raw::connect(&store);
    for (length, data, grant, message) in [
        (100, "", 2, "block 2 was not granted"),
        (101, "", 1, "takes 101 bytes but the payload has 100"),
        (3, "ab", 0, "1 bytes short"),
        (1, "ab", 0, "1 bytes too long"),
    ] {
        raw.ask(Operation::Reserve(pb::Reserve { sizes: vec![100], wait_seconds: 0.0 }));
        let tensors = vec![pb::TensorInfo { dtype: 6, shape: vec![length], layout: 1, ..Default::default() }];
        let entries = vec![pb::Entry { name: "a".into(), tensors, ..Default::default() }];
        let error = error_of(raw.ask(Operation::Put(pb::Put {
            entries,
            data: data.into(),
            grants: vec![grant],
            ..Default::default()
        })));
        assert!(error.to_string().contains(message), "{error}");
    }
    let huge = pb::Reserve { sizes: vec![u64::MAX; 3], wait_seconds: 0.0 };
    assert_eq!(error_of(raw.ask(Operation::Reserve(huge))).kind(), ErrorKind::StoreFull);
    assert_eq!(store.connect(Carrier::Local).stats().unwrap().used_bytes, 0);
}

#[test]
fn garbage_in_a_ring_costs_only_its_connection() {
    let store = Store::start();
    let client = store.connect(Carrier::Local);
    client.add_tensor("kept", &[7]).unwrap();
    let before = client.stats().unwrap().used_bytes;
    for garbage in [&[0xff; 40][..], &[0, 0, 0, 0, 2, 0xff, 0xff], &[0, 0, 0, 0, 3, 0x0a, 1, 1]] {
        assert_eq!(error_of(Raw::connect(&store).exchange(garbage)).kind(), ErrorKind::InvalidArgument);
    }
    for seed in 1..=40u32 {
        let mut raw = Raw::connect(&store);
        raw.ask(Operation::Reserve(pb::Reserve { sizes: vec![1 << 20], wait_seconds: 0.0 }));
        let noise =
            |at: u32| ((at + 1).wrapping_mul(seed).wrapping_mul(2_654_435_761) >> (24 + seed % 8)) as u8;
        Mapping::new(&raw.control, 0..1 << 16, Writes::Shared)
            .unwrap()
            .write(0..1 << 16, |bytes| bytes.iter_mut().zip(0..).for_each(|(byte, at)| *byte = noise(at)));
        let _ = socket::ring(raw.ring.socket());
    }
    eventually(|| client.stats().is_ok_and(|stats| (stats.connections, stats.used_bytes) == (1, before)));
    assert_eq!(client.get_tensor("kept").unwrap().as_slice::<i32>().unwrap(), [7]);
}
