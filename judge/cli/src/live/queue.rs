//! Decides which job runs next, and which job is cancelled.

use super::jobs::{Job, Running, Task};
use super::row::Copied;
use std::collections::VecDeque;

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Job>,
    /// The job that has not ended yet, even if it has been cancelled.
    pub started: Option<Running>,
}

impl Queue {
    pub fn is_idle(&self) -> bool {
        self.started.is_none() && self.waiting.is_empty()
    }

    pub fn running(&self) -> Option<&Job> {
        self.started.as_ref().filter(|it| !it.is_cancelled).map(|it| &it.job)
    }

    /// The problem's tasks that are running or waiting.
    pub fn tasks_of<'a>(&'a self, problem: &'a str) -> impl Iterator<Item = &'a Task> {
        self.running()
            .into_iter()
            .chain(&self.waiting)
            .filter(move |it| it.problem == problem)
            .map(|it| &it.task)
    }

    /// A save comes first, then the keys, then the rows that are out of date, and then all other work.
    pub fn next(&mut self) -> Option<Job> {
        let rank = |task: &Task| (!task.is_by_save(), task.is_ahead(), *task != Task::JudgeQuietly);
        let (first, _) = self.waiting.iter().enumerate().min_by_key(|(_, job)| rank(&job.task))?;
        let job = self.waiting.remove(first)?;
        let needless = match job.task {
            Task::Copy(Copied::Checked) => Task::BundleAhead,
            Task::Judge => Task::JudgeQuietly,
            _ => return Some(job),
        };
        self.waiting.retain(|it| it.problem != job.problem || it.task != needless);
        Some(job)
    }

    /// Queues a job. If the user waits for it, work that is done ahead gives way, and so does a stress run, which
    /// is then returned. A copy waits for the bundle that it is going to copy.
    pub fn add(&mut self, job: Job) -> Option<Job> {
        // The last copy that is asked for must be the last that is made.
        let is_copy = |job: &Job| matches!(job.task, Task::Copy(_));
        self.waiting.retain(|waiting| !is_copy(waiting) || *waiting != job);
        let follows_a_copy = is_copy(&job) && self.waiting.iter().any(is_copy);
        if self.waiting.contains(&job) || (self.running() == Some(&job) && !follows_a_copy) {
            return None;
        }
        let gives_way = |running: &Job| match running.task {
            _ if job.task.is_ahead() => false,
            Task::BundleAhead => job != Job::new(Task::Copy(Copied::Checked), &running.problem),
            Task::Judge => {
                job.task.is_by_save() || matches!(job.task, Task::Copy(Copied::Unchecked) | Task::Set(_))
            }
            ref task => task.is_ahead() || *task == Task::Stress,
        };
        let stopped = self.cancel_if(gives_way);
        match job.task.is_by_save() {
            true => self.waiting.push_front(job),
            false => self.waiting.push_back(job),
        }
        let stopped = stopped?;
        if stopped.task.is_by_key() {
            return Some(stopped);
        }
        // A verdict that has given way must not come before the job that it has given way to.
        let task = if stopped.task == Task::Judge { Task::JudgeQuietly } else { stopped.task };
        self.waiting.push_back(Job { task, ..stopped });
        None
    }

    /// Drops the work on a problem whose files have changed. If its code has changed, that includes what keys
    /// have asked of the older code, and those jobs are returned.
    pub fn forget(&mut self, problem: &str, has_new_code: bool) -> Vec<Job> {
        let is_outdated = |job: &Job| match job.task {
            _ if job.problem != problem => false,
            Task::Copy(_) | Task::Stress | Task::Try { .. } => has_new_code,
            ref task => !task.is_by_key() && !task.is_for_libraries(),
        };
        let mut dropped = Vec::from_iter(self.cancel_if(is_outdated));
        dropped.extend(self.waiting.iter().filter(|job| is_outdated(job)).cloned());
        self.waiting.retain(|job| !is_outdated(job));
        dropped.retain(|job| job.task.is_by_key());
        dropped
    }

    pub fn stop_stress(&mut self) -> Option<Job> {
        self.cancel_if(|job| job.task == Task::Stress)
    }

    fn cancel_if(&mut self, gives_way: impl Fn(&Job) -> bool) -> Option<Job> {
        let running = self.started.as_mut().filter(|it| !it.is_cancelled && gives_way(&it.job))?;
        running.cancel();
        Some(running.job.clone())
    }
}
