use std::time::Duration;

use tensorwell::ndarray::{Array2, s};
use tensorwell::{
    Carrier, DType, Descriptor, ErrorKind, Layout, Placement, ReaderOptions, Result, StreamSettings,
    WriterOptions,
};

use crate::{Store, over_both_carriers};

over_both_carriers!(blocks_are_assembled, a_small_step_can_be_read_again, cancelled_calls_lose_no_step);

fn blocks_are_assembled(store: &Store, carrier: Carrier) -> Result<()> {
    let (client, whole) =
        (store.connect(carrier), Array2::from_shape_fn((50, 70), |(i, j)| (100 * i + j) as f64));
    let open = |rank| client.writer("flow", &WriterOptions { rank, ranks: 2, ..Default::default() });
    let (mut left, mut right) = (open(0)?, open(1)?);
    left.add_block("u", whole.slice(s![.., ..30]), &[0, 0], &[50, 70])?;
    left.set_attribute("time", 0.5)?;
    for top in [0, 25] {
        let place = Placement::new(&[top, 30], &[50, 70]);
        right.reserve("u", Descriptor::new(DType::F64, &[25, 40], Layout::ColumnMajor)?, Some(&place))?;
    }
    for (room, top) in right.rooms().zip([0, 25]) {
        room.into_array::<f64>()?.assign(&whole.slice(s![top..top + 25, 30..]));
    }
    assert_eq!((left.send()?, right.send()?), (0, 0));
    left.close()?;
    drop(right);

    let mut reader = client.reader("flow", &ReaderOptions::default())?;
    let step = reader.next().unwrap()?;
    assert_eq!(step.attributes.get::<f64>("time")?, &0.5);
    assert_eq!(step.view_tensor("u")?.as_array::<f64>()?, whole.view().into_dyn());
    let blocks = step.blocks("u")?;
    assert_eq!(
        blocks.tensors().iter().map(|block| block.origin().unwrap().rank).collect::<Vec<_>>(),
        [0, 1, 1]
    );
    assert_eq!(blocks.tensors()[2].is_view(), carrier == Carrier::Local);
    assert_eq!(reader.next().unwrap().unwrap_err().kind(), ErrorKind::WriterLost);
    Ok(())
}

fn a_small_step_can_be_read_again(store: &Store, carrier: Carrier) -> Result<()> {
    let client = store.connect(carrier);
    let mut writer = client.writer("flow", &WriterOptions::default())?;
    let mut reader = client.reader("flow", &ReaderOptions::default())?;
    for count in [0, 100, 10_000] {
        let (values, mut buffer) = ((0..count).collect::<Vec<i64>>(), vec![-1i64; count as usize]);
        ["u", "v"].iter().try_for_each(|name| writer.add_tensor(name, &values))?;
        writer.send()?;
        let step = reader.next().unwrap()?;
        for _ in 0..2 {
            assert_eq!(step.describe("u")?.single()?.descriptor.shape(), [values.len()]);
            let mut copy = step.get_tensor("u")?;
            assert_eq!((copy.name(), copy.as_slice::<i64>()?), ("u", &values[..]));
            copy.as_bytes_mut().unwrap().fill(255);
            step.get_tensor_into("v", &mut buffer)?;
            assert_eq!(std::mem::replace(&mut buffer, vec![-1; values.len()]), values);
        }
    }
    Ok(())
}

fn cancelled_calls_lose_no_step(store: &Store, carrier: Carrier) -> Result<()> {
    let moment = Duration::from_millis(20);
    let run = async {
        let client = tensorwell::Client::connect_with(store.config(carrier)).await?;
        let settings = StreamSettings { capacity: Some(1), ..Default::default() };
        let mut writer = client.writer("flow", &WriterOptions { settings, ..Default::default() }).await?;
        let mut reader = client.reader("flow", &ReaderOptions::default()).await?;
        assert!(tokio::time::timeout(moment, reader.next()).await.is_err());
        assert_eq!((writer.send().await?, writer.send().await?), (0, 1));
        assert!(tokio::time::timeout(moment, writer.send()).await.is_err());
        assert_eq!(writer.close().await.unwrap_err().kind(), ErrorKind::Unavailable);
        while client.describe_stream("flow").await?.lost.is_empty() {
            tokio::time::sleep(moment).await;
        }
        assert_eq!(reader.next().await?.unwrap().index, 0);
        reader.abandon().await;
        let mut reader = client.reader("flow", &ReaderOptions::default()).await?;
        let reading = async move {
            assert_eq!(reader.next().await?.unwrap().index, 0);
            assert_eq!(reader.next().await?.unwrap().index, 1);
            reader.next_batch(2).await
        };
        assert_eq!(tokio::spawn(reading).await.unwrap().unwrap_err().kind(), ErrorKind::WriterLost);
        Ok(())
    };
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(run)
}
