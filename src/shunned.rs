//! The people whom this player has muted, or whose photos they have hidden.

use dioxus::prelude::*;
use parlour_table::PlayerId;

use crate::profile::PROFILE;

/// Past this the oldest are forgiven, so that the profile stays small.
const MOST: usize = 500;

pub fn is_muted(player: &PlayerId) -> bool {
    PROFILE.read().muted.contains(player)
}

pub fn set(list: &mut Vec<PlayerId>, player: &PlayerId, is_listed: bool) {
    list.retain(|other| other != player);
    if is_listed {
        list.push(player.clone());
    }
    list.drain(..list.len().saturating_sub(MOST));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_holds_each_person_once_and_drops_the_oldest() {
        let id = |number: usize| PlayerId::from(number.to_string());
        let mut list = Vec::new();
        for number in (0..=MOST).chain([MOST]) {
            set(&mut list, &id(number), true);
        }
        assert_eq!((list.len(), &list[0]), (MOST, &id(1)));
        set(&mut list, &id(1), false);
        assert_eq!((list.len(), &list[0]), (MOST - 1, &id(2)));
    }
}
