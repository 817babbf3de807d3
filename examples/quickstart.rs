//! Adds an array, and reads it back without a copy.

use std::time::Duration;

use tensorwell::blocking::Client;
use tensorwell::ndarray::Array2;

fn main() -> tensorwell::Result<()> {
    let client = Client::connect()?;
    client.add_tensor("u", &Array2::from_shape_fn((4, 6), |(i, j)| (10 * i + j) as f64))?;

    let u = client.waiting(Duration::from_secs(5)).view_tensor("u")?;
    assert_eq!(u.as_array::<f64>()?[[3, 5]], 35.0);
    Ok(())
}
