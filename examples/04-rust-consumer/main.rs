//! Follows the heat solver of the first example, and prints how its contrasts fade.

use tensorwell::ReaderOptions;
use tensorwell::blocking::Client;

fn main() -> tensorwell::Result<()> {
    for step in Client::connect()?.reader("heat", &ReaderOptions::default())? {
        let step = step?;
        let frame = step.view_tensor("temperature")?;
        let temperature = frame.as_array::<f64>()?;
        println!("frame {} of {:?}: deviation {:.4}", step.index, temperature.shape(), temperature.std(0.0));
    }
    Ok(())
}
