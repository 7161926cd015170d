//! Job control and signals.

use libc::{SIGINT, SIGQUIT, SIGTSTP, STDIN_FILENO};
use signal_hook::flag;
use std::io;
use std::process::{Child, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock};

type Flag = LazyLock<Arc<AtomicBool>>;

static IS_RELEASED: Flag = Flag::new(|| Arc::new(true.into()));
static STOP: Flag = Flag::new(Arc::default);
static QUIT: Flag = Flag::new(Arc::default);

/// While the terminal is taken, these signals only set a flag.
pub fn watch_signals() -> io::Result<()> {
    flag::register(SIGQUIT, QUIT.clone())?;
    flag::register(SIGTSTP, STOP.clone())?;
    flag::register_conditional_default(SIGTSTP, IS_RELEASED.clone()).map(drop)
}

pub fn is_told_to_quit() -> bool {
    QUIT.load(SeqCst)
}

pub fn is_told_to_stop() -> bool {
    STOP.swap(false, SeqCst) && !IS_RELEASED.load(SeqCst)
}

/// Raw mode also stops a line feed from returning the cursor. That is undone, so that all printing works as usual.
pub fn on_take() {
    STOP.store(false, SeqCst);
    IS_RELEASED.store(false, SeqCst);
    // SAFETY: all zeros is a valid `termios`, and both calls are given a pointer to it.
    unsafe {
        let mut settings: libc::termios = std::mem::zeroed();
        if libc::tcgetattr(STDIN_FILENO, &mut settings) == 0 {
            settings.c_oflag |= libc::OPOST;
            libc::tcsetattr(STDIN_FILENO, libc::TCSANOW, &settings);
        }
    }
}

pub fn on_release() {
    IS_RELEASED.store(true, SeqCst);
}

/// Stops the terminal's whole job, as the terminal itself would, because the shell may be waiting for `just`.
pub fn stop() {
    // SAFETY: no memory is involved.
    unsafe {
        match libc::tcgetpgrp(STDIN_FILENO) == libc::getpgrp() {
            true => libc::kill(0, SIGTSTP),
            false => libc::raise(SIGTSTP),
        };
    }
}

/// Ctrl-C is meant for the child, but the terminal sends it to this process too.
pub fn wait_without_interrupt(mut child: Child) -> io::Result<ExitStatus> {
    // SAFETY: the only handler that is set is the one that was there before.
    unsafe {
        let handler = libc::signal(SIGINT, libc::SIG_IGN);
        let status = child.wait();
        libc::signal(SIGINT, handler);
        status
    }
}
