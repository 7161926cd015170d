//! A supervisor exits when its standard input is closed.

use super::tree;
use std::io;
use std::os::fd::IntoRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicI32, Ordering};

/// Lets the tool end a supervisor.
pub struct Tether;

/// Starts the supervisor outside the terminal's process group, so that it survives Ctrl-C and can clean up.
pub fn spawn_supervisor(mut command: Command) -> io::Result<(Child, Tether)> {
    Ok((command.process_group(0).spawn()?, Tether))
}

impl Tether {
    pub fn dismiss(&self, supervisor: &mut Child) {
        if matches!(supervisor.try_wait(), Ok(None)) {
            // SAFETY: no memory is involved, and a child's id is not reused until it is reaped.
            unsafe { libc::kill(supervisor.id() as libc::pid_t, libc::SIGTERM) };
        }
    }

    /// Ends the leader, and every process in its group.
    pub fn dismiss_group(&self, leader: &Child) {
        // SAFETY: no memory is involved, and a group's id is not reused while the group has a member.
        unsafe { libc::kill(-(leader.id() as libc::pid_t), libc::SIGTERM) };
    }
}

/// From now on, a termination signal replaces standard input with a closed pipe. So the supervisor exits in
/// the same way whether the tool has signalled it or has died.
pub fn become_supervisor() {
    static HUNG_UP: AtomicI32 = AtomicI32::new(-1);
    extern "C" fn hang_up(_: libc::c_int) {
        // SAFETY: `dup2` may be called in a signal handler.
        unsafe { libc::dup2(HUNG_UP.load(Ordering::Relaxed), libc::STDIN_FILENO) };
    }
    tree::adopt_orphans();
    let Ok((reader, _)) = io::pipe() else { return };
    HUNG_UP.store(reader.into_raw_fd(), Ordering::Relaxed);
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP, libc::SIGQUIT] {
        // SAFETY: the handler has the signature that `signal` expects.
        unsafe { libc::signal(signal, hang_up as extern "C" fn(libc::c_int) as libc::sighandler_t) };
    }
}

pub fn is_abandoned() -> bool {
    let mut input = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
    // SAFETY: `poll` is given exactly one valid `pollfd`.
    unsafe { libc::poll(&mut input, 1, 0) > 0 && input.revents & libc::POLLHUP != 0 }
}
