//! The client for programs without an async runtime. It starts no thread, and is otherwise the same.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut, RangeInclusive};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use futures_util::FutureExt;

use crate::options::option_methods;
use crate::waiter::Waiter;
use crate::{
    Access, ArrayMut, ArrayRef, Attributes, Call, Carrier, Config, Dataset, Description, Descriptor,
    ErrorKind, Fetch, FunctionInfo, FunctionSettings, Keeper, Model, NewDataset, NewTensor, Options,
    Placement, ReaderOptions, Receipt, Result, Room, ServerInfo, Snapshot, Stats, StreamInfo, StreamSettings,
    Tensor, WorkerOptions, WriterOptions,
};

/// Runs a call to its end. A macro, since passing a future to a function would copy it.
macro_rules! block {
    ($call:expr) => {
        std::pin::pin!($call).now_or_never().expect("a blocking client waits inside its calls")
    };
}

/// Defines blocking methods that run the async ones of the same name.
macro_rules! forward {
    ($inner:ident, $receiver:ty: $($name:ident$(<$life:lifetime>)?($($argument:ident: $type:ty),*) -> $output:ty;)+) => {$(
        #[doc = concat!("See [`crate::", stringify!($inner), "::", stringify!($name), "`].")]
        pub fn $name$(<$life>)?(self: $receiver, $($argument: $type),*) -> Result<$output> {
            block!(self.0.$name($($argument),*))
        }
    )+};
}

/// Defines a blocking face whose methods that never wait are those of the async type.
macro_rules! face {
    ($($name:ident),+) => {$(
        #[doc = concat!("The blocking face of [`crate::", stringify!($name), "`].")]
        pub struct $name(crate::$name);

        impl Deref for $name {
            type Target = crate::$name;

            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl DerefMut for $name {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.0
            }
        }
    )+};
}
face!(Incoming, Reservation, DatasetBuilder, Writer, Worker);

/// The blocking face of [`crate::PendingCall`].
pub struct PendingCall(crate::PendingCall);

/// The blocking face of [`crate::Reader`].
pub struct Reader(crate::Reader);

/// The blocking face of [`crate::Step`].
pub type Step = crate::Step<Client>;

/// A connection to a store. It is cheap to clone, any number of threads may use it at once, and it
/// survives a fork.
#[derive(Clone, Debug)]
pub struct Client(crate::Client);

impl Client {
    /// Connects as the environment says.
    pub fn connect() -> Result<Self> {
        Self::connect_with(Config::from_env(None)?)
    }

    /// See [`crate::Client::connect_to`].
    pub fn connect_to(address: &str) -> Result<Self> {
        Self::connect_with(Config::from_env(Some(address))?)
    }

    /// Connects with these settings.
    pub fn connect_with(config: Config) -> Result<Self> {
        let client = Self::lazy(config, None);
        client.carrier()?;
        Ok(client)
    }

    /// A client that connects at its first call. A wait ends with `Interrupted` when `interrupted`, which
    /// is asked after each signal and ten times a second, says so.
    pub fn lazy(config: Config, interrupted: Option<fn() -> bool>) -> Self {
        let mut client = crate::Client::lazy(config);
        client.waiter = Waiter::Thread(interrupted);
        Self(client)
    }

    /// The settings that it was made with.
    pub fn config(&self) -> &Config {
        self.0.config()
    }

    /// See [`crate::Client::why_not_local`].
    pub fn why_not_local(&self) -> Option<String> {
        self.0.why_not_local()
    }

    /// See [`crate::Client::close`].
    pub fn close(&self) {
        self.0.close();
    }

    /// See [`crate::Client::with_prefix`].
    #[must_use]
    pub fn with_prefix(&self, prefix: &str) -> Self {
        Self(self.0.with_prefix(prefix))
    }

    /// The namespace, without its last slash.
    pub fn prefix(&self) -> &str {
        self.0.prefix()
    }

    /// The options of this client's calls.
    pub fn options(&self) -> &Options {
        self.0.options()
    }

    /// The same connection and namespace with other options.
    #[must_use]
    pub fn with(&self, options: Options) -> Self {
        Self(self.0.with(options))
    }

    option_methods!();

    forward! { Client, &Self:
        carrier() -> Carrier;
        add_tensor<'a>(name: &str, array: impl Into<ArrayRef<'a>>) -> u64;
        add_dataset(name: &str, tensors: &[NewTensor<'_>], attributes: &Attributes) -> u64;
        add_many(tensors: &[NewTensor<'_>]) -> Vec<Result<u64>>;
        add_datasets(datasets: &[NewDataset<'_>]) -> Vec<Result<u64>>;
        get_tensor(name: &str) -> Tensor;
        view_tensor(name: &str) -> Tensor;
        take_tensor(name: &str) -> Tensor;
        take_any(names: &[impl AsRef<str>]) -> Tensor;
        get_tensor_into<'a>(name: &str, buffer: impl Into<ArrayMut<'a>>) -> Receipt;
        take_tensor_into<'a>(name: &str, buffer: impl Into<ArrayMut<'a>>) -> Receipt;
        read_into(names: &[impl AsRef<str>], access: Access, buffer: ArrayMut<'_>) -> Receipt;
        read_one(names: &[impl AsRef<str>], fetch: Fetch) -> Dataset;
        get_dataset(name: &str) -> Dataset;
        view_dataset(name: &str) -> Dataset;
        take_dataset(name: &str) -> Dataset;
        get_many(names: &[impl AsRef<str>]) -> Vec<Result<Dataset>>;
        get_stacked(names: &[impl AsRef<str>], axis: isize) -> Tensor;
        get_stacked_into<'a>(names: &[impl AsRef<str>], axis: isize, buffer: impl Into<ArrayMut<'a>>) -> ();
        describe(name: &str) -> Description;
        describe_many(names: &[impl AsRef<str>]) -> Vec<Result<Description>>;
        exists(name: &str) -> bool;
        names(prefix: &str) -> Vec<String>;
        delete(name: &str) -> bool;
        delete_many(names: &[impl AsRef<str>]) -> Vec<bool>;
        delete_prefix(prefix: &str) -> u64;
        rename(source: &str, target: &str) -> u64;
        copy(source: &str, target: &str) -> u64;
        stats() -> Stats;
        servers() -> Vec<ServerInfo>;
        snapshot() -> Snapshot;
        append(name: &str, items: &[impl AsRef<str>]) -> u64;
        get_list(name: &str, at_least: u64) -> Vec<String>;
        get_list_part(name: &str, start: i64, stop: Option<i64>) -> Vec<String>;
        list_length(name: &str, lengths: RangeInclusive<u64>) -> u64;
        blocks(name: &str) -> Dataset;
        create_stream(name: &str, settings: &StreamSettings) -> StreamInfo;
        describe_stream(name: &str) -> StreamInfo;
        finish_stream(name: &str) -> StreamInfo;
        delete_stream(name: &str) -> bool;
        stream_names(prefix: &str) -> Vec<String>;
        watch(prefix: &str, known: &BTreeMap<String, u64>) -> BTreeMap<String, u64>;
        call(function: &str, inputs: &[ArrayRef<'_>]) -> Dataset;
        describe_function(name: &str) -> FunctionInfo;
        stop_workers(name: &str, through_version: Option<u64>) -> ();
        function_names() -> Vec<String>;
        add_model(name: &str, file: &[u8], settings: &FunctionSettings) -> u64;
        get_model(name: &str) -> Model;
        model_version(name: &str) -> u64;
        loaded_version(name: &str, wait: Duration) -> u64;
        delete_model(name: &str) -> bool;
        watch_models(known: &BTreeMap<String, u64>) -> BTreeMap<String, u64>;
    }

    /// See [`crate::Client::submit`].
    pub fn submit(&self, function: &str, inputs: &[NewTensor<'_>]) -> Result<PendingCall> {
        block!(self.0.submit(function, inputs)).map(PendingCall)
    }

    /// See [`crate::Client::submit_stored`].
    pub fn submit_stored(
        &self,
        function: &str,
        inputs: &[NewTensor<'_>],
        stored_inputs: &[impl AsRef<str>],
        stored_outputs: &[impl AsRef<str>],
    ) -> Result<PendingCall> {
        block!(self.0.submit_stored(function, inputs, stored_inputs, stored_outputs)).map(PendingCall)
    }

    /// See [`crate::Client::worker`].
    pub fn worker(&self, function: &str, options: &WorkerOptions) -> Result<Worker> {
        block!(self.0.worker(function, options)).map(Worker)
    }

    /// Opens a worker, and [serves](Worker::serve).
    pub fn serve(
        &self,
        function: &str,
        options: &WorkerOptions,
        run: impl FnMut(&Call, &mut Worker) -> Result<()>,
    ) -> Result<()> {
        self.worker(function, options)?.serve(run)
    }

    /// See [`crate::Client::writer`].
    pub fn writer(&self, name: &str, options: &WriterOptions) -> Result<Writer> {
        block!(self.0.writer(name, options)).map(Writer)
    }

    /// See [`crate::Client::reader`].
    pub fn reader(&self, name: &str, options: &ReaderOptions) -> Result<Reader> {
        block!(self.0.reader(name, options)).map(Reader)
    }

    /// See [`crate::Client::fetch`].
    pub fn fetch(&self, names: &[impl AsRef<str>], fetch: Fetch) -> Result<Incoming> {
        block!(self.0.fetch(names, fetch)).map(Incoming)
    }

    /// See [`crate::Client::reserve_tensor`].
    pub fn reserve_tensor(&self, name: &str, descriptor: Descriptor) -> Result<Reservation> {
        block!(self.0.reserve_tensor(name, descriptor)).map(Reservation)
    }

    /// See [`crate::Client::reserve_lasting`].
    pub fn reserve_lasting(&self, name: &str, descriptor: Descriptor) -> Result<Reservation> {
        block!(self.0.reserve_lasting(name, descriptor)).map(Reservation)
    }

    /// See [`crate::Client::new_dataset`].
    pub fn new_dataset(&self) -> Result<DatasetBuilder> {
        block!(self.0.new_dataset()).map(DatasetBuilder)
    }
}

impl Incoming {
    forward! { Incoming, Self:
        read_into(targets: &mut [ArrayMut<'_>]) -> Vec<Result<Description>>;
        read_one_into(target: ArrayMut<'_>) -> Description;
        read_stacked(stack: ArrayMut<'_>, axis: isize) -> ();
        into_datasets() -> Vec<Result<Dataset>>;
        into_dataset() -> Dataset;
    }

    /// Leaves the payload.
    pub fn into_descriptions(self) -> Vec<Result<Description>> {
        self.0.into_descriptions()
    }
}

impl Reservation {
    forward! { Reservation, Self: commit() -> u64; }
    forward! { Reservation, &mut Self: finish(commit: bool) -> Option<u64>; }
}

impl DatasetBuilder {
    forward! { DatasetBuilder, &mut Self:
        add_tensor<'a>(name: &'a str, array: impl Into<ArrayRef<'a>>) -> ();
        add(tensor: &NewTensor<'_>) -> ();
    }
    forward! { DatasetBuilder, Self: publish(name: &str) -> u64; }

    /// See [`crate::DatasetBuilder::publish_with`].
    pub fn publish_with(self, client: &Client, name: &str) -> Result<u64> {
        block!(self.0.publish_with(&client.0, name))
    }

    /// See [`crate::DatasetBuilder::submit`].
    pub fn submit(self, client: &Client, function: &str) -> Result<PendingCall> {
        block!(self.0.submit(&client.0, function)).map(PendingCall)
    }

    /// See [`crate::DatasetBuilder::publish_each`].
    pub fn publish_each(self, client: &Client) -> Result<Vec<Result<u64>>> {
        block!(self.0.publish_each(&client.0))
    }
}

impl Writer {
    forward! { Writer, &mut Self:
        add_tensor<'a>(name: &'a str, array: impl Into<ArrayRef<'a>>) -> ();
        add_block<'a>(name: &'a str, array: impl Into<ArrayRef<'a>>, offset: &[usize], shape: &[usize]) -> ();
        add(tensor: &NewTensor<'_>) -> ();
        reserve(name: &str, descriptor: Descriptor, place: Option<&Placement>) -> Room<'_>;
        reserve_lasting(name: &str, descriptor: Descriptor, place: Option<&Placement>) -> (Room<'_>, Keeper);
        send() -> u64;
        send_with(tensors: &[NewTensor<'_>]) -> u64;
    }
    forward! { Writer, Self: close() -> (); }

    /// See [`crate::Writer::abandon`].
    pub fn abandon(self, reason: &str) {
        block!(self.0.abandon(reason));
    }
}

impl Reader {
    forward! { Reader, &mut Self: next_batch(size: usize) -> Option<Dataset>; }
    forward! { Reader, Self: close() -> (); }

    /// See [`crate::Reader::next_within`].
    pub fn next_within(&mut self, wait: Duration) -> Result<Option<Step>> {
        Ok(block!(self.0.next_within(wait))?.map(|step| step.with_client(Client)))
    }
}

impl Iterator for Reader {
    type Item = Result<Step>;

    fn next(&mut self) -> Option<Result<Step>> {
        Some(block!(self.0.next()).transpose()?.map(|step| step.with_client(Client)))
    }
}

impl PendingCall {
    forward! { PendingCall, Self:
        wait() -> Dataset;
        wait_into(outputs: &mut [ArrayMut<'_>]) -> Description;
    }

    /// See [`crate::PendingCall::fetch`].
    pub fn fetch(self, access: Access) -> Result<Incoming> {
        block!(self.0.fetch(access)).map(Incoming)
    }
}

impl Worker {
    forward! { Worker, &mut Self:
        next_within(wait: Duration) -> Option<Call>;
        allocate_output(position: usize, descriptor: Descriptor) -> Room<'_>;
        allocate_lasting(position: usize, descriptor: Descriptor) -> (Room<'_>, Keeper);
        set_output<'a>(position: usize, array: impl Into<ArrayRef<'a>>) -> ();
        reply(more: &[(usize, ArrayRef<'_>)]) -> ();
        fail(error: &crate::Error) -> ();
    }

    /// Has `run` give the outputs of each call, until the worker is stopped or superseded. An error or a panic
    /// in it fails only that call.
    pub fn serve(mut self, mut run: impl FnMut(&Call, &mut Self) -> Result<()>) -> Result<()> {
        while let Some(call) = self.next_within(Duration::MAX)? {
            let ran = catch_unwind(AssertUnwindSafe(|| run(&call, &mut self)));
            drop(call);
            match ran.unwrap_or_else(|panic| {
                Err(ErrorKind::WorkerFailed.error(crate::foreign::panic_message(&*panic)))
            }) {
                Ok(()) => self.reply(&[])?,
                Err(error) => self.fail(&error)?,
            }
        }
        Ok(())
    }
}
