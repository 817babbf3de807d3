//! Aggregation lists are native lists of datasets' keys.

use std::ops::RangeInclusive;

use tensorwell::limits::MAX_BATCH;

use crate::client::if_there;
use crate::keys::dataset_name;
use crate::{Client, DataSet, Kind, Poll, Result, refuse};

impl Client {
    pub fn append_to_list(&self, list: &str, dataset: &DataSet) -> Result<()> {
        let item = self.keys.to_write(Kind::Dataset, &dataset.name)?;
        self.store.append(&self.keys.to_write(Kind::List, list)?, &[item])?;
        Ok(())
    }

    pub fn delete_list(&self, list: &str) -> Result<()> {
        self.store.delete(&self.keys.to_read(Kind::List, list)?)?;
        Ok(())
    }

    pub fn copy_list(&self, source: &str, target: &str) -> Result<()> {
        let (from, to) = self.route(Kind::List, source, target)?;
        if source != target {
            self.store.copy(&from, &to)?;
        }
        Ok(())
    }

    pub fn rename_list(&self, source: &str, target: &str) -> Result<()> {
        let (from, to) = self.route(Kind::List, source, target)?;
        if source != target {
            self.store.rename(&from, &to)?;
        }
        Ok(())
    }

    pub fn list_length(&self, list: &str) -> Result<i32> {
        Ok(self.store.list_length(&self.keys.to_read(Kind::List, list)?, 0..=u64::MAX)? as i32)
    }

    /// Whether the list's length comes to be one of those that `wanted` makes of `length`.
    pub fn poll_list(
        &self,
        list: &str,
        length: i32,
        wanted: fn(u64) -> RangeInclusive<u64>,
        poll: Poll,
    ) -> Result<bool> {
        let Ok(length) = length.try_into() else { refuse!(Parameter, "a list cannot be {length} long") };
        let key = self.keys.to_read(Kind::List, list)?;
        Ok(if_there(self.store.waiting(poll.0).list_length(&key, wanted(length)))?.is_some())
    }

    /// From `first` to `last`, both included. They count from 0, or from the end if they are negative.
    pub fn list_range(&self, list: &str, first: i32, last: i32) -> Result<Vec<DataSet>> {
        let stop = (last != -1).then_some(i64::from(last) + 1);
        let keys = self.store.get_list_part(&self.keys.to_read(Kind::List, list)?, first.into(), stop)?;
        let mut datasets = Vec::with_capacity(keys.len());
        for batch in keys.chunks(MAX_BATCH) {
            for (key, found) in batch.iter().zip(self.store.get_many(batch)?) {
                // As in SmartRedis, one that is not there is empty.
                let name = dataset_name(key);
                datasets
                    .push(if_there(found)?.map_or_else(|| DataSet::new(name), |it| DataSet::read(name, it)));
            }
        }
        Ok(datasets)
    }
}
