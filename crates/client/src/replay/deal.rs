use parlour_games::{MatchLog, ReplayError, Viewer, find_game};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::Sitting;

/// Whether a match was dealt from the seed whose hash was shown at its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Fair,
    /// The seed does not have that hash.
    OtherSeed,
    /// The seed does not give what this player was shown.
    OtherDeal,
    /// No hash was shown, or this app lacks the match's rules.
    Unknown,
}

/// `sitting` is the finished match as it was seen, and `log` the referee's account of it.
pub fn check_deal(sitting: &Sitting, log: &MatchLog) -> Deal {
    let (Some(hash), Some(rules)) = (&sitting.seed_hash, find_game(&sitting.room.game)) else {
        return Deal::Unknown;
    };
    let last = &sitting.latest().update;
    if log.setup.seed.hash() != *hash || last.seed.is_some_and(|seed| seed != log.setup.seed) {
        return Deal::OtherSeed;
    }
    let viewer = Viewer::from(sitting.room.you);
    let replayed = (rules.history(log, viewer))
        .and_then(|events| Ok((events, rules.resume(log, None)?.view(viewer))));
    let (events, view) = match replayed {
        Ok(replayed) => replayed,
        Err(ReplayError::Version { .. }) => return Deal::Unknown,
        Err(_) => return Deal::OtherDeal,
    };
    let seen = sitting.events_up_to(usize::MAX);
    let dealt = events.get(sitting.first_event()..).unwrap_or_default();
    let is_same = dealt.len() == seen.len()
        && (dealt.iter().zip(seen)).all(|(dealt, seen)| says_the_same(dealt, seen))
        && says_the_same(&view, &last.view);
    if is_same { Deal::Fair } else { Deal::OtherDeal }
}

fn says_the_same(ours: &RawValue, theirs: &RawValue) -> bool {
    let read = |json: &RawValue| serde_json::from_str::<Value>(json.get()).ok();
    (read(ours).zip(read(theirs))).is_some_and(|(ours, theirs)| agree(&ours, &theirs))
}

/// A field that only one side has belongs to a newer release, and accuses nobody.
fn agree(ours: &Value, theirs: &Value) -> bool {
    match (ours, theirs) {
        (Value::Object(ours), Value::Object(theirs)) => ours
            .iter()
            .all(|(name, ours)| theirs.get(name).is_none_or(|theirs| agree(ours, theirs))),
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len()
                && (ours.iter().zip(theirs)).all(|(ours, theirs)| agree(ours, theirs))
        }
        _ => ours == theirs,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_field_from_a_newer_release_is_no_change_of_deal() {
        let ours = json!({"hand": [{"card": "king"}]});
        assert!(agree(&ours, &json!({"hand": [{"card": "king", "new": 1}]})));
        assert!(!agree(&ours, &json!({"hand": [{"card": "guard"}]})));
        assert!(!agree(&ours, &json!({"hand": []})));
    }
}
