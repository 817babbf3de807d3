use std::time::Duration;

use tensorwell::{Carrier, Client, DType, Descriptor, Layout, Result};

use crate::{MINUTE, Store, eventually, over_both_carriers};

over_both_carriers!(tasks_on_one_thread_do_not_stall_each_other, a_dropped_take_takes_nothing);

#[tokio::main(flavor = "current_thread")]
async fn tasks_on_one_thread_do_not_stall_each_other(store: &Store, carrier: Carrier) -> Result<()> {
    let client = Client::connect_with(store.config(carrier)).await?.waiting(MINUTE);
    let relay = |hop: u32| {
        let client = client.clone();
        tokio::spawn(async move {
            let mut values = vec![0u32; 100_000];
            client.take_tensor_into(&hop.to_string(), &mut values).await?;
            values[99_999] += hop;
            let mut dataset = client.new_dataset().await?;
            dataset.add_tensor("values", &values).await?;
            dataset.publish(&(hop + 1).to_string()).await
        })
    };
    let relays: Vec<_> = (0..100).rev().map(relay).collect();
    let start = client.clone();
    let first = tokio::spawn(async move {
        let mut room =
            start.reserve_tensor("0", Descriptor::new(DType::U32, &[100_000], Layout::RowMajor)?).await?;
        room.as_mut_slice()?.fill(0u32);
        room.commit().await?;
        start.add_tensor("started", &[true]).await?;
        start.view_tensor("100").await
    });
    assert_eq!(first.await.unwrap()?.as_slice::<u32>()?[99_999], 4950);
    for relay in relays {
        relay.await.unwrap()?;
    }
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn a_dropped_take_takes_nothing(store: &Store, carrier: Carrier) -> Result<()> {
    let (client, observer) = (Client::connect_with(store.config(carrier)).await?, store.connect(carrier));
    let forever = client.waiting(Duration::MAX);
    assert!(tokio::time::timeout(Duration::from_millis(100), forever.take_tensor("a")).await.is_err());
    eventually(|| observer.stats().unwrap().waiting == 0);
    client.add_tensor("a", &[1]).await?;
    assert_eq!(client.get_tensor("a").await?.as_slice::<i32>()?, [1]);
    Ok(())
}
