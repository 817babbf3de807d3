//! Any bytes, cut anywhere, are requests or an error, and so are the tensors and attributes in them.

#![no_main]

use tensorwell_proto::framing::{Deframer, Frame};
use tensorwell_proto::pb::{self, request::Operation};
use tensorwell_proto::plain::unpack_entries;
use tensorwell_proto::{attributes_from_wire, read_tile};

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let mut deframer = Deframer::new(1 << 16);
    for piece in input.1.chunks(usize::from(input.0) + 1) {
        deframer.push(bytes::Bytes::copy_from_slice(piece));
        loop {
            match deframer.next_frame::<pb::Request>() {
                Ok(Some(Frame::Message(request))) => request.operation.into_iter().for_each(convert),
                Ok(Some(Frame::Data(_))) => {}
                Ok(None) => break,
                Err(_) => return,
            }
        }
    }
});

fn convert(operation: Operation) {
    match operation {
        Operation::Put(put) => {
            unpack_entries(&put.plain).flatten().for_each(|(_, descriptor)| drop(descriptor.strides()));
            for entry in put.entries {
                for tensor in entry.tensors {
                    if let (Ok(descriptor), Ok(Some(placement))) = (tensor.descriptor(), tensor.placement()) {
                        let _ = (placement.whole(&descriptor), descriptor.strides());
                    }
                }
                let _ = attributes_from_wire(entry.attributes);
            }
        }
        Operation::Read(read) => {
            let _ = (read.unpack_names().count(), read.buffer());
            let request = read.read.unwrap_or_default();
            let _ = (request.conversion(), request.step.map(|step| step.fill_value()));
        }
        Operation::Pull(pull) => {
            for piece in pull.tensors.iter().flat_map(|tensor| &tensor.pieces) {
                let _ = read_tile(&piece.tile, ()).map(|tile| tile.reach(8));
            }
        }
        _ => {}
    }
}
