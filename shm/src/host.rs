//! What the operating system says about, and does for, this process.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::mm::{Advice, madvise};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::{HUGE_PAGE_BYTES, page_bytes};

/// The same for all processes under one running kernel, in any container, and for no others.
pub fn node_id() -> String {
    fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap_or_default().trim().to_owned()
}

/// The name of this machine.
pub fn host_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

/// A path with the home directory in place of a leading `~`, which shells leave after `=` or `@` and in quotes.
pub fn with_home(path: &Path) -> PathBuf {
    let expanded = path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    expanded.unwrap_or_else(|| path.to_owned())
}

/// The machine's RAM, or the tightest limit among the cgroups that enclose this process.
pub fn available_memory() -> u64 {
    let info = rustix::system::sysinfo();
    let membership = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let ram = info.totalram as u64 * u64::from(info.mem_unit);
    cgroup_limit(Path::new("/sys/fs/cgroup"), &membership).map_or(ram, |limit| limit.min(ram))
}

fn cgroup_limit(root: &Path, membership: &str) -> Option<u64> {
    let limit_in = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (mount, file) = match controllers {
            "" => (root.to_owned(), "memory.max"),
            _ if controllers.split(',').any(|name| name == "memory") => {
                (root.join("memory"), "memory.limit_in_bytes")
            }
            _ => return None,
        };
        // In a container only the top of the path may be mounted, so missing levels are passed over.
        let limits = Path::new(group.trim_start_matches('/')).ancestors().filter_map(|level| {
            fs::read_to_string(mount.join(level).join(file)).ok()?.trim().parse::<u64>().ok()
        });
        limits.min()
    };
    membership.lines().filter_map(limit_in).min()
}

/// Asks for huge pages under a large buffer that is about to be filled.
pub fn prefer_huge_pages(buffer: &mut [u8]) {
    if buffer.len() >= 2 * HUGE_PAGE_BYTES {
        let start = buffer.as_ptr().align_offset(page_bytes());
        let pages = &mut buffer[start..];
        // SAFETY: the advice changes no bytes.
        let _ = unsafe { madvise(pages.as_mut_ptr().cast(), pages.len(), Advice::LinuxHugepage) };
    }
}

/// Asks for time slices of this length, or the usual ones, for this thread. Its share of the CPU stays the same.
/// Linux before 6.12 ignores that.
pub(crate) fn set_time_slice(length: Option<Duration>) {
    // SAFETY: the kernel writes and reads no more of the attributes than their size, and any bits are valid for them.
    unsafe {
        let mut attributes: libc::sched_attr = std::mem::zeroed();
        if libc::syscall(libc::SYS_sched_getattr, 0, &raw mut attributes, size_of_val(&attributes), 0) == 0
            && attributes.sched_policy == libc::SCHED_OTHER as u32
        {
            attributes.sched_runtime = length.unwrap_or_default().as_nanos() as u64;
            libc::syscall(libc::SYS_sched_setattr, 0, &raw const attributes, 0);
        }
    }
}

/// Has the heap keep some freed memory until [`trim_heap`], or each network buffer would be faulted in anew.
pub fn keep_heap_warm() {
    #[cfg(target_env = "gnu")]
    // SAFETY: it only sets the allocator's thresholds.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 4 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 8 << 20);
    }
}

/// Gives the free pages of the heap back to the kernel.
pub fn trim_heap() {
    #[cfg(target_env = "gnu")]
    // SAFETY: it has no preconditions.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Whether this process was started to outlast its terminal, as by `nohup`.
pub fn ignores_hangups() -> bool {
    // SAFETY: all zeros are a valid action, and without a new one the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Allows as many descriptors as the hard limit does, since each local client takes two.
pub fn raise_descriptor_limit() {
    let limit = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_slice_leaves_the_niceness_alone() {
        let (thread, niceness) = (Some(rustix::thread::gettid()), 19);
        rustix::process::setpriority_process(thread, niceness).unwrap();
        for length in [Some(Duration::from_micros(100)), None] {
            set_time_slice(length);
            assert_eq!(rustix::process::getpriority_process(thread).unwrap(), niceness);
        }
    }

    #[test]
    fn the_tightest_enclosing_cgroup_counts() {
        let root = tempfile::tempdir().unwrap();
        let files = [
            ("job/step/task/memory.max", "max\n"),
            ("job/step/memory.max", "9000\n"),
            ("job/memory.max", "5000\n"),
            ("memory/memory.limit_in_bytes", "7000\n"),
        ];
        for (path, limit) in files {
            fs::create_dir_all(root.path().join(path).parent().unwrap()).unwrap();
            fs::write(root.path().join(path), limit).unwrap();
        }
        assert_eq!(cgroup_limit(root.path(), "0::/job/step/task\n"), Some(5000));
        assert_eq!(cgroup_limit(root.path(), "4:memory:/docker/unmounted\n1:cpu:/job\n0::/\n"), Some(7000));
        assert_eq!(cgroup_limit(root.path(), "0::/other\n"), None);
    }
}
