//! A running program and its process group, on a system without Linux's `/proc`.

use super::Usage;
use std::io;
use std::path::PathBuf;
use std::process::Child;
use std::time::Duration;

pub struct Tree {
    group: libc::pid_t,
}

impl Tree {
    pub fn around(spawn: impl FnOnce() -> io::Result<Child>) -> io::Result<(Child, Self)> {
        let child = spawn()?;
        let group = child.id() as libc::pid_t;
        Ok((child, Self { group }))
    }

    pub fn root_ends_within(&self, _: Duration) -> Option<bool> {
        None
    }

    pub fn sample(&mut self) -> Usage {
        usage_of(self.group)
    }

    pub fn sleeps_while_awaited_by(&self, _reader: u32) -> bool {
        false
    }
}

#[cfg(target_os = "macos")]
fn usage_of(group: libc::pid_t) -> Usage {
    unsafe extern "C" {
        /// The nanoseconds in a tick, as a numerator and a denominator.
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> libc::c_int;
    }
    let (mut members, mut ratio, mut ticks, mut memory) = ([0; 256], [1, 1], 0, 0);
    // SAFETY: all zeros is a valid `rusage_info_v0`, and each call is given a live buffer of the size that it fills.
    unsafe {
        mach_timebase_info(&mut ratio);
        libc::proc_listpgrppids(group, members.as_mut_ptr().cast(), size_of_val(&members) as libc::c_int);
        for member in members.into_iter().filter(|&member: &libc::pid_t| member > 0) {
            let mut usage: libc::rusage_info_v0 = std::mem::zeroed();
            libc::proc_pid_rusage(member, libc::RUSAGE_INFO_V0, (&raw mut usage).cast());
            ticks += usage.ri_user_time + usage.ri_system_time;
            memory += usage.ri_resident_size;
        }
    }
    let cpu = Duration::from_nanos(ticks) * ratio[0] / ratio[1].max(1);
    Usage { cpu: Some(cpu), memory: Some(memory), ..Usage::default() }
}

/// On other systems, the usage is known only after the program has ended.
#[cfg(not(target_os = "macos"))]
fn usage_of(_group: libc::pid_t) -> Usage {
    Usage::default()
}

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

pub fn watching_time(_watcher: u32) -> Duration {
    Duration::ZERO
}

pub fn adopt_orphans() {}

pub fn kill_orphans() {}

pub fn kill_marked(_variable: &str) {}
