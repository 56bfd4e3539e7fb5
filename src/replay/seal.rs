//! The hash that binds a server to its shuffle, and the check against it at the end.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::replay::{Deal, check_deal};
use parlour_client::{Api, sleep};

use super::is_open;
use crate::session::STATE;
use crate::widgets::{Glyph, Icon};

const NOTICE_SHOWN_FOR: Duration = Duration::from_secs(3);
const RETRY_AFTER: Duration = Duration::from_secs(5);
const SHORT_HASH: usize = 8;

/// The hash of the match on screen, and its seed once that has been told. A game on the device
/// has no dealer to doubt.
fn seal() -> Option<(String, Option<String>)> {
    let state = STATE.read();
    let sitting = (state.sitting.as_ref()).filter(|_| state.device.is_none() && !is_open())?;
    let seed = sitting.latest().update.seed.map(String::from);
    Some((sitting.seed_hash.clone()?, seed))
}

fn short(hash: &str) -> String {
    hash.chars().take(SHORT_HASH).collect()
}

/// Shows the hash over the table's title while the cards are dealt.
#[component]
pub fn SealNotice() -> Element {
    let dealt = use_memo(|| {
        let state = STATE.read();
        let first = state.sitting.as_ref()?.after(0)?;
        (first.number == 1 && first.update.recent.is_none()).then_some(seal()?.0)
    });
    let mut shown = use_signal(|| None);
    let _timer = use_resource(move || async move {
        shown.set(dealt());
        sleep(NOTICE_SHOWN_FOR).await;
        shown.set(None);
    });
    rsx! {
        if let Some(hash) = shown() {
            // The menu has it for a screen reader, which is busy with the deal.
            p { class: "notice sealed", aria_hidden: true, Icon { glyph: Glyph::Lock } {t!("seal-notice", hash: short(&hash))} }
        }
    }
}

#[component]
pub fn DealSeal() -> Element {
    let sealed = use_memo(seal);
    let checked = use_resource(move || async move {
        sealed()?.1?;
        loop {
            let (server, sitting) = (STATE.peek().address.clone(), STATE.peek().sitting.clone()?);
            if let Some(server) = server
                && let Ok(replay) = Api::new(server).replay(&sitting.id).await
            {
                return Some(check_deal(&sitting, &replay.log));
            }
            sleep(RETRY_AFTER).await;
        }
    });
    let Some((hash, seed)) = sealed() else {
        return rsx! {};
    };
    let (glyph, class, verdict) = match (&seed, checked().flatten()) {
        (None, _) => (Glyph::Lock, "", t!("seal-notice", hash: short(&hash))),
        (_, None) => (Glyph::Lock, "breathe", t!("seal-checking")),
        (_, Some(Deal::Fair)) => (Glyph::Check, "fair", t!("seal-fair")),
        (_, Some(Deal::OtherSeed)) => (Glyph::Warning, "danger", t!("seal-other-seed")),
        (_, Some(Deal::OtherDeal)) => (Glyph::Warning, "danger", t!("seal-other-deal")),
        (_, Some(Deal::Unknown)) => (Glyph::Help, "", t!("seal-unknown")),
    };
    rsx! {
        details { class: "panel deal-seal",
            summary { class: "row {class}", Icon { glyph } span { class: "grow", {verdict} } Icon { glyph: Glyph::Down } }
            SeedAndHash { hash, seed }
        }
    }
}

#[component]
pub fn SeedAndHash(hash: String, seed: Option<String>) -> Element {
    rsx! {
        dl { class: "digits",
            dt { class: "caps", {t!("seal-hash")} }
            dd { {hash} }
            if let Some(seed) = seed {
                dt { class: "caps", {t!("seal-seed")} }
                dd { {seed} }
            }
        }
        small { {t!("seal-hint")} }
    }
}
