use tensorwell::ndarray::{Array2, ShapeBuilder};
use tensorwell::{Carrier, DType, ErrorKind, FunctionSettings, NewTensor, Result, WorkerOptions};

use crate::{Store, over_both_carriers};

over_both_carriers!(a_worker_computes_in_place_and_survives_a_panic);

fn a_worker_computes_in_place_and_survives_a_panic(store: &Store, carrier: Carrier) -> Result<()> {
    let client = store.connect(carrier);
    let settings = FunctionSettings { batch: 10_000, batch_axis: 1, ..Default::default() };
    let worker = client.worker("double", &WorkerOptions { settings, ..Default::default() })?;
    let serving = std::thread::spawn(move || {
        worker.serve(|call, worker| {
            let x = call.input(0)?;
            assert_eq!(x.dtype(), DType::F64, "only doubles");
            assert_eq!(x.is_view(), carrier == Carrier::Local);
            worker
                .allocate_output(0, x.descriptor().clone())?
                .into_array()?
                .assign(&(&x.as_array::<f64>()? * 2.0));
            Ok(())
        })
    });

    let panicked = client.call("double", &[(&[1f32]).into()]).unwrap_err();
    assert!(panicked.kind() == ErrorKind::WorkerFailed && panicked.to_string().contains("only doubles"));
    assert_eq!(client.call("double", &[]).unwrap_err().kind(), ErrorKind::Mismatch);
    let x = Array2::from_shape_fn((3, 2000).f(), |(i, j)| (10 * j + i) as f64);
    let mut y = Array2::<f64>::zeros((3, 2000));
    let answer = client.submit("double", &[NewTensor::new("", &x)])?.wait_into(&mut [(&mut y).into()])?;
    assert_eq!((answer.version, y), (1, x * 2.0));
    client.stop_workers("double", None)?;
    serving.join().unwrap()
}
