use tensorwell::half::f16;
use tensorwell::ndarray::{Array2, Array3, ArrayD, IxDyn, ShapeBuilder, array, s};
use tensorwell::{
    Access, ArrayRef, Attributes, Carrier, DType, Descriptor, ErrorKind, Layout, NewTensor, Result, Slice,
};

use crate::{Store, eventually, over_both_carriers};

over_both_carriers!(
    arrays_keep_their_indices,
    types_are_checked,
    a_read_into_a_buffer_pins_nothing,
    reservations_commit_or_vanish,
    a_builder_copies_at_once_and_publishes_whole,
    a_builder_in_a_full_store_publishes_nothing_partial,
    batches_and_stacks,
);

fn arrays_keep_their_indices(store: &Store, carrier: Carrier) -> Result<()> {
    let client = store.connect(carrier);
    let field = Array3::from_shape_fn((42, 33, 55).f(), |(i, j, k)| (i * 10_000 + j * 100 + k) as f64);
    let section = field.slice(s![1..;2, ..;-1, ..]);
    let version = client.add_tensor("u", section)?;
    let view = client.view_tensor("u")?;
    assert_eq!((view.version(), view.is_view()), (version, carrier == Carrier::Local));
    assert_eq!(view.descriptor().layout(), Layout::ColumnMajor);
    assert_eq!(view.as_array::<f64>()?, section.into_dyn());
    assert_eq!(
        client.in_layout(Layout::RowMajor).view_tensor("u")?.as_slice::<f64>()?[1],
        section[[0, 0, 1]]
    );

    let mut plane = Array2::<f32>::zeros((10, 55));
    let selecting = client.selecting(&[Slice::stepped(0..20, 2), (-1).into()]);
    selecting.casting(DType::F32).take_tensor_into("u", &mut plane)?;
    assert_eq!(plane, section.slice(s![0..20;2, -1, ..]).mapv(|value| value as f32));
    Ok(())
}

fn types_are_checked(store: &Store, carrier: Carrier) -> Result<()> {
    let client = store.connect(carrier);
    let mut attributes = Attributes::new();
    attributes.set("step", 3u32)?;
    client.with_attributes(attributes).add_tensor("h", &[f16::ONE])?;
    let tensor = client.get_tensor("h")?;
    assert_eq!((tensor.as_slice::<f16>()?, tensor.attributes().get("step")?), (&[f16::ONE][..], &3u32));
    assert_eq!(tensor.as_slice::<u16>().unwrap_err().to_string(), "the tensor is float16 (1,), not uint16");
    let wrong_getter = tensor.attributes().get::<i32>("step").unwrap_err();
    assert_eq!(wrong_getter.to_string(), "\"step\": the attribute is uint32, not int32");

    client.add_tensor(
        "b",
        ArrayRef::from_bytes(&[0, 2], Descriptor::new(DType::Bool, &[2], Layout::RowMajor)?)?,
    )?;
    assert_eq!(client.get_tensor("b")?.as_slice::<bool>().unwrap_err().kind(), ErrorKind::Mismatch);
    let too_deep = ArrayD::<u8>::zeros(IxDyn(&[1; 33]));
    assert_eq!(client.add_tensor("deep", &too_deep).unwrap_err().kind(), ErrorKind::InvalidArgument);
    Ok(())
}

fn a_read_into_a_buffer_pins_nothing(store: &Store, carrier: Carrier) -> Result<()> {
    let (client, sent) = (store.connect(carrier), Array2::from_elem((300, 300), 7.0));
    client.add_tensor("u", &sent)?;
    let mut buffer = Array2::<f64>::zeros(sent.dim());
    client.read_into(&["u"], Access::View, (&mut buffer).into())?;
    assert_eq!(buffer, sent);
    client.delete("u")?;
    eventually(|| client.stats().unwrap().used_bytes == 0);
    Ok(())
}

fn reservations_commit_or_vanish(store: &Store, carrier: Carrier) -> Result<()> {
    let client = store.connect(carrier);
    let descriptor = Descriptor::new(DType::I32, &[2, 3], Layout::ColumnMajor)?;
    let (mut kept, dropped) =
        (client.reserve_tensor("a", descriptor.clone())?, client.reserve_tensor("b", descriptor)?);
    kept.as_array_mut()?.assign(&array![[1, 2, 3], [4, 5, 6]]);
    drop(dropped);
    kept.commit()?;
    assert_eq!(client.names("")?, ["a"]);
    assert_eq!(client.take_any(&["b", "a"])?.as_slice::<i32>()?, [1, 4, 2, 5, 3, 6]);
    eventually(|| client.stats().unwrap().used_bytes == 0);
    Ok(())
}

fn a_builder_copies_at_once_and_publishes_whole(store: &Store, carrier: Carrier) -> Result<()> {
    let client = store.connect(carrier);
    let lengths = || (0..700).map(|index| [0, 1, 500, 3000][index % 4]).chain([700_000]).enumerate();
    let mut builder = client.new_dataset()?;
    builder.set_attribute("times", vec![0.5, 1.5])?;
    for (index, length) in lengths() {
        builder.add_tensor(&index.to_string(), &vec![index as u64; length])?;
    }
    builder.add(&NewTensor { row_offsets: vec![&[0, 1, 3]], ..NewTensor::new("ragged", &[5u8, 6, 7]) })?;
    assert!(!client.exists("d")?);
    builder.publish("d")?;

    let dataset = client.view_dataset("d")?;
    for (index, length) in lengths() {
        assert_eq!(dataset.tensors()[index].as_slice::<u64>()?, vec![index as u64; length]);
    }
    assert_eq!(dataset.tensor("ragged")?.row_offsets()[0].as_slice::<i64>()?, [0, 1, 3]);
    assert_eq!(dataset.attributes.get_list::<f64>("times")?, [0.5, 1.5]);
    assert_eq!(client.only(&["7"]).take_dataset("d")?.single()?.name(), "7");
    Ok(())
}

fn a_builder_in_a_full_store_publishes_nothing_partial(store: &Store, carrier: Carrier) -> Result<()> {
    let client = store.connect(carrier);
    let mut builder = client.new_dataset()?;
    let field = vec![0u8; 1 << 20];
    // Over gRPC the refusal of a small tensor comes with a later call.
    let added = (0..70).try_for_each(|index| builder.add_tensor(&index.to_string(), &field));
    assert_eq!(added.and_then(|()| builder.publish("d")).unwrap_err().kind(), ErrorKind::StoreFull);
    eventually(|| client.stats().unwrap().used_bytes == 0);
    Ok(())
}

fn batches_and_stacks(store: &Store, carrier: Carrier) -> Result<()> {
    let client = store.connect(carrier).with_prefix("env1");
    let added = client.if_absent().add_many(&[
        NewTensor::new("a", &[1, 2]),
        NewTensor::new("a", &[0]),
        NewTensor::new("b", &[3, 4]),
    ])?;
    assert_eq!(added.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
    let found = client.get_many(&["b", "none"])?;
    assert_eq!(found[0].as_ref().unwrap().version, added[2].clone()?);
    assert_eq!(found[1].as_ref().unwrap_err().kind(), ErrorKind::NotFound);
    assert_eq!(client.get_stacked(&["a", "b"], -1)?.as_array::<i32>()?, array![[1, 3], [2, 4]].into_dyn());
    assert_eq!(client.with_prefix("/").names("")?, ["env1/a", "env1/b"]);
    Ok(())
}

#[test]
fn an_empty_list_is_of_any_type() -> Result<()> {
    let mut attributes = Attributes::new();
    attributes.set("none", Vec::<i64>::new())?;
    assert!(attributes.get_list::<String>("none")?.is_empty());
    assert_eq!(attributes.get::<i64>("none").unwrap_err().kind(), ErrorKind::Mismatch);
    Ok(())
}
