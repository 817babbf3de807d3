use std::time::{Duration, Instant};

use tokio::sync::Mutex;

/// How often a server that has no room asks others to give some up.
pub const SHORTAGE_CHECK: Duration = Duration::from_millis(20);

/// Asking another server for room. However many are short, one asks at a time, and not often if that is in vain.
#[derive(Default)]
pub struct Plea {
    last_in_vain: Mutex<Option<Instant>>,
}

impl Plea {
    /// Says whether it is worth trying again, as `ask` does.
    pub async fn make(&self, ask: impl Future<Output = bool>) -> bool {
        let mut last_in_vain = self.last_in_vain.lock().await;
        if last_in_vain.is_none_or(|asked| asked.elapsed() >= SHORTAGE_CHECK) {
            *last_in_vain = (!ask.await).then(Instant::now);
        }
        last_in_vain.is_none()
    }
}
