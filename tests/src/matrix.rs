//! Rust's part of the matrix test; see `test_matrix.py` for the values.
//!
//! `write` adds `rust/DTYPE/LAYOUT`, and `read WRITER` checks that writer's tensors.

use tensorwell::blocking::Client;
use tensorwell::half::{bf16, f16};
use tensorwell::ndarray::{Array3, ShapeBuilder};
use tensorwell::num_complex::{Complex32, Complex64};
use tensorwell::{DType, Element, Result};

fn element<T: Element>((i, j, k): (usize, usize, usize)) -> T {
    let number = (i * 3 + j) * 5 + k;
    let byte = |at: usize| match number {
        _ if T::DTYPE == DType::Bool => u8::from(number % 3 == 0),
        0 => 0xff,
        1 => 0x80 * u8::from(at + 1 == size_of::<T>()),
        _ => (number * 37 + at * 101) as u8,
    };
    bytemuck::checked::pod_read_unaligned(&(0..size_of::<T>()).map(byte).collect::<Vec<_>>())
}

fn run<T: Element>(client: &Client, writer: Option<&str>) -> Result<usize> {
    let mut checked = 0;
    for (layout, column_major) in [("C", false), ("F", true)] {
        let name = format!("{}/{}/{layout}", writer.unwrap_or("rust"), T::DTYPE);
        if writer.is_none() {
            client.add_tensor(&name, &Array3::from_shape_fn((2, 3, 5).set_f(column_major), element::<T>))?;
        } else if client.exists(&name)? {
            for tensor in [client.get_tensor(&name)?, client.view_tensor(&name)?] {
                assert_eq!(tensor.shape(), [2, 3, 5]);
                for (index, value) in tensor.as_array::<T>()?.indexed_iter() {
                    let expected = element::<T>((index[0], index[1], index[2]));
                    assert_eq!(
                        bytemuck::bytes_of(value),
                        bytemuck::bytes_of(&expected),
                        "{name} at {index:?}"
                    );
                }
            }
            checked += 1;
        }
    }
    Ok(checked)
}

fn main() -> Result<()> {
    let (client, writer) = (Client::connect()?, std::env::args().nth(2));
    macro_rules! all {
        ($($element:ty),+) => { 0 $(+ run::<$element>(&client, writer.as_deref())?)+ };
    }
    println!(
        "{}",
        all!(bool, i8, i16, i32, i64, u8, u16, u32, u64, f16, bf16, f32, f64, Complex32, Complex64)
    );
    Ok(())
}
