//! Outside Linux, the system alone chooses the cores.

pub struct SharedCore;

impl SharedCore {
    pub fn with(_supervisor: u32) -> Option<Self> {
        None
    }
}

pub fn remember_all() {}

pub fn use_all() {}
