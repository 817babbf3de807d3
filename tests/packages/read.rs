fn main() -> tensorwell::Result<()> {
    let u = tensorwell::blocking::Client::connect()?.view_tensor("u")?;
    let rows: Vec<Vec<f64>> = u.as_array()?.outer_iter().map(|row| row.iter().copied().collect()).collect();
    println!("{rows:?}");
    Ok(())
}
