//! A job object: a process and all that it starts. They end when its handle closes, however that happens.

use super::Usage;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::*;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// std does not expose a child's thread, and the documented way to find it lists every thread in the
    /// system.
    fn NtGetNextThread(
        process: HANDLE,
        after: HANDLE,
        access: u32,
        attributes: u32,
        flags: u32,
        next: *mut HANDLE,
    ) -> i32;
}

pub struct Job {
    handle: OwnedHandle,
    first_thread: OwnedHandle,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl Job {
    /// The process is in the job before it has run at all. `flags` are for its creation.
    pub fn around(command: &mut Command, flags: u32) -> io::Result<(Child, Self)> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // Without the second flag, a crash would wait for someone to close a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let mut child = command.creation_flags(flags | CREATE_SUSPENDED).spawn()?;
        // SAFETY: the handles are open, the new ones have no other owner, and `limits` has the size given.
        let enclose = || unsafe {
            let (handle, mut thread) = (owned(CreateJobObjectW(null(), null()))?, null_mut());
            let (job, size) = (handle.as_raw_handle(), size_of_val(&limits) as u32);
            checked(SetInformationJobObject(
                job,
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size,
            ))?;
            checked(AssignProcessToJobObject(job, child.as_raw_handle()))?;
            let access = THREAD_SUSPEND_RESUME | THREAD_QUERY_INFORMATION;
            NtGetNextThread(child.as_raw_handle(), null_mut(), access, 0, 0, &mut thread);
            let first_thread = owned(thread)?;
            checked((ResumeThread(thread) != u32::MAX).into())?;
            Ok(Self { handle, first_thread })
        };
        match enclose() {
            Ok(job) => Ok((child, job)),
            Err(error) => child.kill().and(Err(error)),
        }
    }

    /// The CPU time so far, and the memory that is resident now.
    pub fn usage(&self) -> Usage {
        // SAFETY: this is the structure of that class.
        let account: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            unsafe { self.query(JobObjectBasicAccountingInformation) };
        // Wine does not count a job's time, but it does count a thread's time.
        let ticks =
            ((account.TotalUserTime + account.TotalKernelTime) as u64).max(self.first_threads_ticks());
        let resident = |id: usize| {
            // SAFETY: a handle that is not null is new.
            let process = unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)) };
            process.map_or(0, |process| memory(&process).WorkingSetSize as u64)
        };
        let memory = self.members().into_iter().map(resident).sum();
        Usage { cpu: Some(Duration::from_nanos(100 * ticks)), memory: Some(memory), ..Usage::default() }
    }

    /// Ends every process, and waits a little for them to let go of their files.
    pub fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) };
        for _ in (0..2000).take_while(|_| !self.members().is_empty()) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn members(&self) -> Vec<usize> {
        // SAFETY: this is the structure of that class.
        let members: Members = unsafe { self.query(JobObjectBasicProcessIdList) };
        members.ids.into_iter().take(members.listed as usize).collect()
    }

    fn first_threads_ticks(&self) -> u64 {
        let mut times = [FILETIME::default(); 4];
        let [created, ended, kernel, user] = &mut times;
        // SAFETY: the handle is open, and the pointers are to live values.
        unsafe { GetThreadTimes(self.first_thread.as_raw_handle(), created, ended, kernel, user) };
        times[2..]
            .iter()
            .map(|time| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime))
            .sum()
    }

    /// # Safety
    /// `T` must be the structure of that class, and hold only integers.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS) -> T {
        // SAFETY: the caller has promised that any bytes make a valid `T`, and no more than its size is written.
        unsafe {
            let (mut value, size) = (std::mem::zeroed::<T>(), size_of::<T>() as u32);
            QueryInformationJobObject(
                self.handle.as_raw_handle(),
                class,
                (&raw mut value).cast(),
                size,
                null_mut(),
            );
            value
        }
    }
}

pub fn memory(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let (mut counters, size) =
        (PROCESS_MEMORY_COUNTERS::default(), size_of::<PROCESS_MEMORY_COUNTERS>() as u32);
    // SAFETY: the handle is open, and `counters` has the size given.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

/// # Safety
/// `handle` is null, or open with no other owner.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller has promised.
    checked((!handle.is_null()).into()).map(|()| unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn checked(succeeded: i32) -> io::Result<()> {
    (succeeded != 0).then_some(()).ok_or_else(io::Error::last_os_error)
}
