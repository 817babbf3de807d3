use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use tensorwell::blocking::Client;
use tensorwell::cluster::Slot;
use tensorwell::{Carrier, Config, ErrorKind, Result};

use crate::{MINUTE, Store, eventually};

/// Two servers, and a name on each.
fn pair() -> Result<([Store; 2], Client, [String; 2])> {
    let stores = [0, 1].map(|index| Store::in_slot(Slot { index, count: 2 }));
    let list = stores.each_ref().map(|store| store.server.address().to_string()).join(",");
    let config =
        Config { address: Config::from_env(Some(&list))?.address, ..stores[0].config(Carrier::Grpc) };
    let name_on =
        |slot| (0..).map(|number| format!("name{number}")).find(|name| Slot::index_of(name, 2) == slot);
    Ok((stores, Client::connect_with(config)?, [0, 1].map(|slot| name_on(slot).unwrap())))
}

#[test]
fn a_take_of_any_ends_when_the_oldest_lacks_the_tensor() -> Result<()> {
    let (_stores, client, names) = pair()?;
    client.add_tensor(&names[1], &[1])?;
    let error = client.only(&["absent"]).take_any(&names).unwrap_err();
    assert!(error.kind() == ErrorKind::NotFound && error.to_string().contains("absent"), "{error}");
    assert_eq!(client.take_any(&names)?.name(), names[1]);
    Ok(())
}

#[test]
fn a_watch_waits_on_when_an_entry_came_and_went() -> Result<()> {
    let ((_stores, client, names), is_done) = (pair()?, AtomicBool::new(false));
    let listings: Result<Vec<_>> = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(SeqCst) {
                client.add_tensor(&names[0], &[1]).and_then(|_| client.delete(&names[0])).unwrap();
            }
        });
        let listings = (0..50).map(|_| client.waiting(MINUTE).watch("", &BTreeMap::new())).collect();
        is_done.store(true, SeqCst);
        listings
    });
    assert!(listings?.iter().all(|listing| listing.len() == 1));
    Ok(())
}

#[test]
fn a_dataset_waits_for_room_as_its_builder_was_told() -> Result<()> {
    let (_stores, client, [name, _]) = pair()?;
    let (large, mut dataset) = (vec![1u8; 40 << 20], client.waiting(MINUTE).new_dataset()?);
    client.add_tensor(&name, &large)?;
    dataset.add_tensor("u", &large)?;
    std::thread::scope(|scope| {
        let publishing = scope.spawn(|| dataset.publish_with(&client, &name));
        eventually(|| publishing.is_finished() || client.stats().unwrap().waiting == 1);
        client.delete(&name)?;
        publishing.join().unwrap().map(drop)
    })
}

#[test]
fn a_call_with_no_time_left_does_not_wait() -> Result<()> {
    let (_stores, client, _) = pair()?;
    assert_eq!(client.waiting(Duration::ZERO).call("nobody", &[]).unwrap_err().kind(), ErrorKind::Timeout);
    Ok(())
}

#[test]
fn a_model_is_never_cast() -> Result<()> {
    let (_stores, client, _) = pair()?;
    client.casting(tensorwell::DType::F32).add_model("net", b"weights", &Default::default())?;
    assert_eq!(client.get_model("net")?.file.as_bytes(), b"weights");
    Ok(())
}
