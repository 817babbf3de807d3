//! Borrowed bytes for a library that takes only those that it can own.

use std::sync::Arc;

use bytes::Bytes;

struct Loan {
    bytes: &'static [u8],
    _share: Arc<()>,
}

impl AsRef<[u8]> for Loan {
    fn as_ref(&self) -> &[u8] {
        self.bytes
    }
}

/// Sees to it that the loan has ended, even after a panic.
struct Lender<'a, B> {
    borrower: &'a mut Option<B>,
    shares: Arc<()>,
}

impl<B> Drop for Lender<'_, B> {
    fn drop(&mut self) {
        if Arc::get_mut(&mut self.shares).is_none() {
            *self.borrower = None;
        }
        if Arc::get_mut(&mut self.shares).is_none() {
            std::process::abort();
        }
    }
}

/// Gives `work` the bytes as if they were its own, without a copy. It may leave them nowhere but in the borrower,
/// which is dropped if it still has any afterwards. None if there is no borrower.
pub fn lend<B, T>(
    bytes: &[u8],
    borrower: &mut Option<B>,
    work: impl FnOnce(&mut B, Bytes) -> T,
) -> Option<T> {
    let lender = Lender { borrower, shares: Arc::new(()) };
    // SAFETY: they are reached only through the loan, and this function does not end while that exists.
    let bytes = unsafe { std::slice::from_raw_parts(bytes.as_ptr(), bytes.len()) };
    let loan = Bytes::from_owner(Loan { bytes, _share: lender.shares.clone() });
    Some(work(lender.borrower.as_mut()?, loan))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_borrower_that_keeps_a_part_is_dropped() {
        let (bytes, mut borrower) = (vec![1, 2, 3], Some(Vec::<Bytes>::new()));
        assert_eq!(lend(&bytes, &mut borrower, |_, loan| loan.as_ptr()), Some(bytes.as_ptr()));
        assert!(borrower.is_some());
        lend(&bytes, &mut borrower, |kept, loan| kept.push(loan.slice(1..)));
        assert!(borrower.is_none());
        assert_eq!(lend(&bytes, &mut borrower, |_, _| ()), None);
    }
}
