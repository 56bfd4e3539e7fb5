//! A request that a button sends: one at a time, and finished even if the screen is left.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;

use crate::session::account::{Desk, Trouble};

#[derive(Clone, Copy)]
pub struct Errand {
    is_busy: Signal<bool>,
    trouble: Signal<Option<Trouble>>,
    ondone: Callback,
}

pub fn use_errand(mut ondone: impl FnMut() + 'static) -> Errand {
    Errand {
        is_busy: use_signal(|| false),
        trouble: use_signal(|| None),
        ondone: use_callback(move |()| ondone()),
    }
}

impl Errand {
    pub fn is_busy(self) -> bool {
        self.is_busy.cloned()
    }

    pub fn problem(self) -> Option<String> {
        self.trouble.read().as_ref().map(Trouble::sentence)
    }

    pub fn run(mut self, request: impl AsyncFnOnce(Desk) -> Result<(), Trouble> + 'static) {
        if self.is_busy.replace(true) {
            return;
        }
        self.trouble.set(None);
        let desk = Desk::current();
        spawn_forever(async move {
            let outcome = match desk {
                Some(desk) => request(desk).await,
                None => Err(Trouble::NoServer),
            };
            let is_on_screen = self
                .is_busy
                .try_write()
                .map(|mut busy| *busy = false)
                .is_ok();
            match outcome {
                _ if !is_on_screen => {}
                Ok(()) => self.ondone.call(()),
                Err(trouble) => self.trouble.set(Some(trouble)),
            }
        });
    }
}
