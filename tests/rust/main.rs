//! The Rust client, and the protocol beneath it, against a real server.

mod asynchronous;
mod blocking;
mod calls;
mod cluster;
mod local_protocol;
mod streams;

use std::net::TcpListener;
use std::time::{Duration, Instant};

use tensorwell::cluster::Slot;
use tensorwell::{Carrier, Config, Token};
use tensorwell_server::Server;

const TOKEN: &str = "a-token-for-tests";
const MINUTE: Duration = Duration::from_secs(60);

struct Store {
    server: Server,
    sockets: tempfile::TempDir,
}

impl Store {
    fn start() -> Self {
        Self::in_slot(Slot::default())
    }

    fn in_slot(slot: Slot) -> Self {
        let sockets = tempfile::tempdir().unwrap();
        let socket_dir = Some(sockets.path().to_owned());
        let config = tensorwell_server::Config {
            credentials: tensorwell_server::Credentials { token: TOKEN.into(), ..Default::default() },
            memory_bytes: 64 << 20,
            socket_dir,
            threads: 2,
            local_threads: 2,
            place: tensorwell_server::Place { slot, ..Default::default() },
            ..Default::default()
        };
        Self { server: Server::start(TcpListener::bind("127.0.0.1:0").unwrap(), config).unwrap(), sockets }
    }

    fn config(&self, carrier: Carrier) -> Config {
        let defaults = Config::from_env(Some(&self.server.address().to_string())).unwrap();
        Config {
            token: Token::Given(TOKEN.into()),
            transport: Some(carrier),
            socket_dir: None,
            prefix: String::new(),
            ..defaults
        }
    }

    fn connect(&self, carrier: Carrier) -> tensorwell::blocking::Client {
        tensorwell::blocking::Client::connect_with(self.config(carrier)).unwrap()
    }
}

fn eventually(mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < MINUTE, "the condition never came true");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Makes each function of a `Store` and a `Carrier` into one test for each carrier.
macro_rules! over_both_carriers {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn local() -> tensorwell::Result<()> {
                super::$test(&crate::Store::start(), tensorwell::Carrier::Local)
            }

            #[test]
            fn grpc() -> tensorwell::Result<()> {
                super::$test(&crate::Store::start(), tensorwell::Carrier::Grpc)
            }
        }
    )+};
}
use over_both_carriers;
