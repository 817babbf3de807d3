//! Lists of strings, which any number of clients may append to at once. A missing list is empty.

use std::ops::RangeInclusive;
use std::time::Duration;

use tensorwell_proto::pb::{self, reply::Answer, request::Operation};
use tensorwell_proto::seconds_to_wire;
use tensorwell_tensor::Result;
use tensorwell_tensor::limits::check_batch;

use crate::Client;
use crate::manage::call;

impl Client {
    /// Adds items to the end of a list, together, and returns its new length.
    pub async fn append(&self, name: &str, items: &[impl AsRef<str>]) -> Result<u64> {
        check_batch(items.len())?;
        let items = items.iter().map(|item| item.as_ref().into()).collect();
        let request = pb::AppendRequest { name: self.full_name(name)?, items };
        let home = self.home(&request.name).await?;
        Ok(call!(self, home, Operation::Append(request), Answer::List, Duration::ZERO).length)
    }

    /// A list that has at least so many items, or comes to within the wait.
    pub async fn get_list(&self, name: &str, at_least: u64) -> Result<Vec<String>> {
        Ok(self.read_list(name, at_least..=u64::MAX, 0, None).await?.items)
    }

    /// A part of a list, as in a slice of a Python list.
    pub async fn get_list_part(&self, name: &str, start: i64, stop: Option<i64>) -> Result<Vec<String>> {
        Ok(self.read_list(name, 0..=u64::MAX, start, stop).await?.items)
    }

    /// The length of a list, which is one of `lengths` or comes to be within the wait.
    pub async fn list_length(&self, name: &str, lengths: RangeInclusive<u64>) -> Result<u64> {
        Ok(self.read_list(name, lengths, 0, Some(0)).await?.length)
    }

    async fn read_list(
        &self,
        name: &str,
        lengths: RangeInclusive<u64>,
        start: i64,
        stop: Option<i64>,
    ) -> Result<pb::ListReply> {
        let request = pb::GetListRequest {
            name: self.full_name(name)?,
            min_length: *lengths.start(),
            max_length: Some(*lengths.end()),
            wait_seconds: seconds_to_wire(self.options.wait()),
            start,
            stop,
        };
        let home = self.home(&request.name).await?;
        Ok(call!(self, home, Operation::GetList(request), Answer::List, self.options.wait()))
    }
}
