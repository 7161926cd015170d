//! Which job runs next, and which job has to give way.

use super::jobs::{Job, Running, Task};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Job>,
    pub running: Option<Running>,
}

impl Queue {
    pub fn is_idle(&self) -> bool {
        self.running.is_none() && self.waiting.is_empty()
    }

    /// The jobs that the user waits for come before the work that is done ahead.
    pub fn next(&mut self) -> Option<Job> {
        let first_wanted = self.waiting.iter().position(|job| !job.task.is_ahead());
        let job = self.waiting.remove(first_wanted.unwrap_or(0))?;
        if job.task == Task::Copy {
            self.drop_bundle_ahead(&job.problem);
        }
        Some(job)
    }

    pub fn add(&mut self, job: Job) {
        if !self.waiting.contains(&job) {
            self.waiting.push_back(job);
        }
    }

    /// A key's job waits for a verdict, and for the very bundle that it is to copy. Other work gives way to it.
    /// Gives a stress run that it has stopped.
    pub fn add_for_key(&mut self, job: Job) -> Option<Job> {
        let gives_way = |running: &Job| match running.task {
            Task::BundleAhead => job != Job::new(Task::Copy, &running.problem),
            task => task.is_ahead() || task == Task::Stress,
        };
        let stopped = self.cancel_if(gives_way);
        self.add(job);
        stopped
    }

    /// Judges a saved problem before anything else. Gives the jobs of keys that will now not be done, since they
    /// were asked for before the save.
    pub fn add_for_save(&mut self, problem: &str) -> Vec<Job> {
        let mut dropped = Vec::from_iter(self.cancel_if(|_| true));
        self.waiting.retain(|job| {
            let is_outdated =
                job.problem == problem && !matches!(job.task, Task::BuildAhead | Task::BuildCheckedAhead);
            dropped.extend((job.task == Task::Copy && is_outdated).then(|| job.clone()));
            !is_outdated || matches!(job.task, Task::Paste | Task::Stress)
        });
        self.waiting.push_front(Job::new(Task::Judge, problem));
        dropped
    }

    pub fn drop_bundle_ahead(&mut self, problem: &str) {
        self.waiting.retain(|job| *job != Job::new(Task::BundleAhead, problem));
    }

    /// Forgets the bundles that were to be made ahead, as when a library has changed.
    pub fn drop_all_bundles_ahead(&mut self) {
        self.cancel_if(|job| job.task == Task::BundleAhead);
        self.waiting.retain(|job| job.task != Task::BundleAhead);
    }

    /// A cancelled job is done again later. A key's job is not, and is given instead.
    fn cancel_if(&mut self, gives_way: impl Fn(&Job) -> bool) -> Option<Job> {
        let running = self.running.as_mut().filter(|it| !it.is_cancelled && gives_way(&it.job))?;
        running.cancel();
        let job = running.job.clone();
        if job.task.is_by_key() {
            return Some(job);
        }
        self.waiting.push_front(job);
        None
    }
}
