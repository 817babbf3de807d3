//! Tensors by themselves. One that is in a dataset can be read as `{dataset}.tensor`.

use tensorwell::blocking::{Incoming, Reservation};
use tensorwell::{Access, ArrayRef, Descriptor, Expect, Fetch, Layout, Options, Tensor};

use crate::keys::member;
use crate::{Client, Kind, Result, refuse};

impl Client {
    pub fn put_tensor(&self, name: &str, array: ArrayRef<'_>) -> Result<()> {
        self.store.add_tensor(&self.keys.to_write(Kind::Tensor, name)?, array)?;
        Ok(())
    }

    /// Room for a tensor that has to be gathered.
    pub fn reserve_tensor(&self, name: &str, descriptor: Descriptor) -> Result<Reservation> {
        Ok(self.store.reserve_tensor(&self.keys.to_write(Kind::Tensor, name)?, descriptor)?)
    }

    /// Starts to read a tensor, which is to be allocated in `layout`.
    pub fn fetch_tensor(&self, name: &str, access: Access, layout: Layout) -> Result<Incoming> {
        self.fetch(&self.keys.to_read(Kind::Tensor, name)?, access, Some(layout))
    }

    fn fetch(&self, key: &str, access: Access, layout: Option<Layout>) -> Result<Incoming> {
        let (entry, tensors) = match self.in_dataset(key)? {
            Some((dataset, tensor)) => (dataset, vec![tensor.into()]),
            None => (key, Vec::new()),
        };
        let store = self.store.with(Options { layout, tensors, ..Options::default() });
        let incoming = store.fetch(&[entry], Fetch::each(access, Expect::Plain))?;
        incoming.entry()?;
        Ok(incoming)
    }

    pub(crate) fn view(&self, key: &str) -> Result<Tensor> {
        Ok(self.fetch(key, Access::View, None)?.into_dataset()?.into_tensor()?)
    }

    /// The dataset and tensor that a key names, unless a tensor has been put under that very key since.
    pub(crate) fn in_dataset<'a>(&self, key: &'a str) -> Result<Option<(&'a str, &'a str)>> {
        let Some((dataset, tensor)) = member(key) else { return Ok(None) };
        let found = self.store.describe_many(&[key, dataset])?;
        let own_version = found[0].as_ref().map_or(0, |own| own.version);
        let has_it =
            found[1].as_ref().is_ok_and(|it| it.version > own_version && it.position(tensor).is_ok());
        Ok(has_it.then_some((dataset, tensor)))
    }

    fn check_alone(&self, key: &str) -> Result<()> {
        if let Some((dataset, tensor)) = self.in_dataset(key)? {
            refuse!(
                Runtime,
                "{tensor:?} cannot be taken out of dataset {dataset:?}; copy it, or delete the dataset"
            );
        }
        Ok(())
    }

    pub fn copy_tensor(&self, source: &str, target: &str) -> Result<()> {
        let (source, target) = self.route(Kind::Tensor, source, target)?;
        match self.in_dataset(&source)? {
            Some(_) => self.store.add_tensor(&target, &self.view(&source)?)?,
            None => self.store.copy(&source, &target)?,
        };
        Ok(())
    }

    pub fn rename_tensor(&self, source: &str, target: &str) -> Result<()> {
        let (source, target) = self.route(Kind::Tensor, source, target)?;
        self.check_alone(&source)?;
        self.store.rename(&source, &target)?;
        Ok(())
    }

    pub fn delete_tensor(&self, name: &str) -> Result<()> {
        let key = self.keys.to_read(Kind::Tensor, name)?;
        self.check_alone(&key)?;
        self.store.delete(&key)?;
        Ok(())
    }
}
