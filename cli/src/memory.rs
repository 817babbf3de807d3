use bytesize::ByteSize;

const LEAST_BYTES: u64 = 1 << 20;

/// Reads `--memory`.
pub fn parse(text: &str) -> Result<usize, String> {
    let bytes = match text.trim().strip_suffix('%') {
        Some(share) => match share.trim().parse::<f64>() {
            Ok(percent) if percent > 0.0 && percent <= 100.0 => {
                (tensorwell_shm::host::available_memory() as f64 * percent / 100.0) as u64
            }
            _ => return Err("a share must be above 0% and at most 100%".into()),
        },
        None => {
            text.trim()
                .parse::<ByteSize>()
                .map_err(|_| "write a size such as 8GiB or 500MB, or a share such as 20%")?
                .0
        }
    };
    if bytes < LEAST_BYTES {
        let hint = if text.trim().parse::<f64>().is_ok() { "; is a unit missing?" } else { "" };
        return Err(format!("{bytes} bytes is less than the least, 1MiB{hint}"));
    }
    usize::try_from(bytes).map_err(|cause| cause.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        for (text, bytes) in
            [("8GiB", 8 << 30), (" 8 gib ", 8 << 30), ("1.5Gi", 3 << 29), ("500MB", 500_000_000)]
        {
            assert_eq!(parse(text), Ok(bytes), "{text}");
        }
        assert_eq!(parse("100 %"), Ok(tensorwell_shm::host::available_memory() as usize));
        for unclear in ["", "8", "1,5GiB", "-1GiB", "0%", "101%", "nan%", "lots"] {
            assert!(parse(unclear).is_err(), "{unclear}");
        }
    }
}
