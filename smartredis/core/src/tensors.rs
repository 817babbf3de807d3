//! Tensors by themselves. One that is in a dataset has the name `{dataset}.tensor`.

use tensorwell::blocking::Incoming;
use tensorwell::{
    Access, ArrayRef, Descriptor, ErrorKind, Expect, Fetch, Layout, NewTensor, Options, Tensor,
};

use crate::client::if_there;
use crate::keys::member;
use crate::{Client, Kind, Result, refuse};

impl Client {
    pub fn put_tensor(&self, name: &str, array: ArrayRef<'_>) -> Result<()> {
        let key = self.keys.to_write(Kind::Tensor, name)?;
        self.store.add_tensor(&key, array)?;
        self.settle(&key)
    }

    /// Moves a tensor that was just written into the dataset that its key names, if that has such a tensor.
    pub(crate) fn settle(&self, key: &str) -> Result<()> {
        let Some((dataset, member)) = member(key) else { return Ok(()) };
        while let Some(old) =
            if_there(self.store.view_dataset(dataset))?.filter(|old| old.position(member).is_ok())
            && let Some(new) = if_there(self.store.view_tensor(key))?
        {
            let each = old.tensors().iter().map(|it| {
                Ok(NewTensor { name: it.name(), ..if it.name() == member { &new } else { it }.as_new()? })
            });
            let each = each.collect::<Result<Vec<_>>>()?;
            match self.store.if_version(old.version).add_dataset(dataset, &each, &old.attributes) {
                Err(error) if error.kind() == ErrorKind::Conflict => {}
                stored => return Ok(stored.and_then(|_| self.store.delete(key)).map(drop)?),
            }
        }
        Ok(())
    }

    /// Puts a tensor that `pack` gathers straight into the store.
    pub fn put_gathered(
        &self,
        name: &str,
        descriptor: Descriptor,
        pack: impl FnOnce(&mut [u8]) -> Result<()>,
    ) -> Result<()> {
        let key = self.keys.to_write(Kind::Tensor, name)?;
        let mut room = self.store.reserve_tensor(&key, descriptor)?;
        pack(room.as_bytes_mut())?;
        room.commit()?;
        self.settle(&key)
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
        self.settle(&target)
    }

    pub fn rename_tensor(&self, source: &str, target: &str) -> Result<()> {
        let (source, target) = self.route(Kind::Tensor, source, target)?;
        self.check_alone(&source)?;
        self.store.rename(&source, &target)?;
        self.settle(&target)
    }

    pub fn delete_tensor(&self, name: &str) -> Result<()> {
        let key = self.keys.to_read(Kind::Tensor, name)?;
        self.check_alone(&key)?;
        self.store.delete(&key)?;
        Ok(())
    }
}
