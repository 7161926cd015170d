//! A running program and its descendants, as `/proc` shows them.

use super::Usage;
use std::collections::{HashMap, HashSet};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::path::PathBuf;
use std::process::Child;
use std::time::Duration;
use std::{fs, io, ptr};

pub struct Tree {
    root: u32,
    /// This becomes readable when the root ends. Kernels before 5.3 do not have it.
    pidfd: Option<OwnedFd>,
    members: HashSet<u32>,
    strangers: HashSet<u32>,
    queued_by_thread: HashMap<u32, Duration>,
    own_queued_at_start: Duration,
    _lifeline: io::PipeWriter,
}

impl Tree {
    /// `spawn` starts the root, as the leader of a process group.
    ///
    /// The root inherits one end of a pipe, and only this process has the other end. The kernel is asked to
    /// send `SIGKILL` to the group when the pipe closes, so the group dies if the supervisor dies for any
    /// reason. `PR_SET_PDEATHSIG` would reach only the root, and would need the slower `fork`.
    pub fn around(spawn: impl FnOnce() -> io::Result<Child>) -> io::Result<(Child, Self)> {
        const F_SETSIG: libc::c_int = 10;
        let (inherited, lifeline) = io::pipe()?;
        // SAFETY: each of these commands takes an integer, and the descriptor is open.
        let control =
            |command, value: libc::c_int| unsafe { libc::fcntl(inherited.as_raw_fd(), command, value) };
        control(libc::F_SETFD, 0);
        control(F_SETSIG, libc::SIGKILL);
        control(libc::F_SETFL, libc::O_ASYNC);
        let child = spawn()?;
        control(libc::F_SETOWN, -(child.id() as libc::c_int));
        let tree = Self::of(child.id(), lifeline);
        Ok((child, tree))
    }

    fn of(root: u32, _lifeline: io::PipeWriter) -> Self {
        // SAFETY: a result that is not negative is a new descriptor, which nothing else owns.
        let pidfd = unsafe {
            let descriptor = libc::syscall(libc::SYS_pidfd_open, root, 0) as libc::c_int;
            (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor))
        };
        let (members, strangers) = (HashSet::from([root]), HashSet::new());
        Self {
            root,
            pidfd,
            members,
            strangers,
            queued_by_thread: HashMap::new(),
            own_queued_at_start: queued("self"),
            _lifeline,
        }
    }

    /// Returns `None` if this kernel cannot wait with a timeout.
    pub fn root_ends_within(&self, timeout: Duration) -> Option<bool> {
        let mut ended =
            libc::pollfd { fd: self.pidfd.as_ref()?.as_raw_fd(), events: libc::POLLIN, revents: 0 };
        // SAFETY: `poll` is given exactly one valid `pollfd`.
        Some(unsafe { libc::poll(&mut ended, 1, timeout.as_millis() as libc::c_int) > 0 })
    }

    pub fn sample(&mut self) -> Usage {
        self.find_new_members();
        let (mut ticks, mut pages) = (0, 0);
        self.members.retain(|&member| {
            let Some(stat) = Stat::of(member) else { return false };
            ticks += stat.cpu_ticks;
            pages += stat.resident_pages;
            for thread in numbered_entries(&format!("/proc/{member}/task")) {
                let known = self.queued_by_thread.entry(thread).or_default();
                *known = queued(&format!("{member}/task/{thread}")).max(*known);
            }
            true
        });
        // SAFETY: no memory is involved.
        let [ticks_a_second, page_size] =
            [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) });
        // A supervisor that waits for a core sees the program's end late.
        let own_queued = queued("self").saturating_sub(self.own_queued_at_start);
        Usage {
            cpu: Some(Duration::from_secs(ticks) / ticks_a_second as u32),
            memory: Some(pages * page_size as u64),
            queued: own_queued + self.queued_by_thread.values().sum(),
        }
    }

    /// `reader` leads a process group of its own, and a sleep in that group does not count.
    pub fn sleeps_while_awaited_by(&self, reader: u32) -> bool {
        let waits_in = |id: u32, function: &str| {
            let place = |thread| fs::read_to_string(format!("/proc/{id}/task/{thread}/wchan"));
            numbered_entries(&format!("/proc/{id}/task")).flat_map(place).any(|it| it.contains(function))
        };
        let sleeps =
            |&id: &u32| waits_in(id, "nanosleep") && Stat::of(id).is_some_and(|it| it.group != reader);
        waits_in(reader, "pipe_") && self.members.iter().any(sleeps)
    }

    fn find_new_members(&mut self) {
        for id in numbered_entries("/proc") {
            if !self.members.contains(&id) && !self.strangers.contains(&id) {
                let belongs = |stat: Stat| stat.group == self.root || self.members.contains(&stat.parent);
                if Stat::of(id).is_some_and(belongs) { &mut self.members } else { &mut self.strangers }
                    .insert(id);
            }
        }
    }
}

struct Stat {
    parent: u32,
    group: u32,
    /// The CPU time of the process, and of the children that it has waited for.
    cpu_ticks: u64,
    resident_pages: u64,
}

impl Stat {
    fn of(id: u32) -> Option<Self> {
        const FIRST_AFTER_NAME: usize = 3;
        let text = fs::read(format!("/proc/{id}/stat")).ok()?;
        let text = String::from_utf8_lossy(&text);
        let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - FIRST_AFTER_NAME)?.parse::<u64>().ok();
        Some(Self {
            parent: field(4)? as u32,
            group: field(5)? as u32,
            cpu_ticks: (14..=17).map(field).sum::<Option<u64>>()?,
            resident_pages: field(24)?,
        })
    }
}

fn queued(task: &str) -> Duration {
    running_and_queued(task)[1]
}

fn running_and_queued(task: &str) -> [Duration; 2] {
    let text = fs::read_to_string(format!("/proc/{task}/schedstat")).unwrap_or_default();
    [0, 1].map(|n| Duration::from_nanos(text.split(' ').nth(n).and_then(|it| it.parse().ok()).unwrap_or(0)))
}

/// The part of a sample's times that comes from watching: this process's waits, and all of the member `watcher`.
pub fn watching_time(watcher: u32) -> Duration {
    queued("self") + running_and_queued(&watcher.to_string()).into_iter().sum()
}

fn numbered_entries(folder: &str) -> impl Iterator<Item = u32> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

/// The path of this program. It works even after Cargo has replaced the program's file.
pub fn own_executable() -> io::Result<PathBuf> {
    let running = || format!("/proc/{}/exe", std::process::id()).into();
    std::env::current_exe().map(|path| if path.exists() { path } else { running() })
}

/// Makes this process the parent of any descendant whose own parent ends.
pub fn adopt_orphans() {
    // SAFETY: no memory is involved.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

/// Kills every process that has `variable`, as `NAME=value`, in its environment.
pub fn kill_marked(variable: &str) {
    let is_marked = |id: &u32| {
        let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry == variable.as_bytes())
    };
    // SAFETY: no memory is involved.
    let killed = |&id: &u32| unsafe { libc::kill(id as libc::pid_t, libc::SIGKILL) } == 0;
    for _ in 0..100 {
        if numbered_entries("/proc").filter(is_marked).filter(killed).count() == 0 {
            break;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Kills and reaps every child of this process. Their children then become ours, and are killed in turn.
pub fn kill_orphans() {
    // SAFETY: `waitpid` accepts a null status. It fails once there is no child.
    while unsafe { libc::waitpid(-1, ptr::null_mut(), libc::WNOHANG) } >= 0 {
        let is_child = |&id: &u32| Stat::of(id).is_some_and(|stat| stat.parent == std::process::id());
        let children: Vec<u32> = numbered_entries("/proc").filter(is_child).collect();
        // SAFETY: no memory is involved, and a child's id is not reused until it is reaped.
        let killed = |&id: &u32| unsafe { libc::kill(id as libc::pid_t, libc::SIGKILL) } == 0;
        let killed: Vec<u32> = children.into_iter().filter(killed).collect();
        for &id in &killed {
            // SAFETY: `waitpid` accepts a null status.
            unsafe { libc::waitpid(id as libc::pid_t, ptr::null_mut(), 0) };
        }
        if killed.is_empty() {
            break;
        }
    }
}
