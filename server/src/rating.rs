//! What one match does to its players' ratings, by Weng and Lin's method.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

const FIRST_POINTS: f64 = 1000.0;
const POINTS_A_SKILL: f64 = 40.0;

#[derive(Clone, Copy)]
pub struct Contender {
    pub rating: WengLinRating,
    pub team: Option<u8>,
    pub place: u8,
}

/// The skill that a player very likely has at least, so that one lucky game does not top a ranking.
pub fn points(rating: WengLinRating) -> u32 {
    let cautious = rating.rating - 3.0 * rating.uncertainty;
    (FIRST_POINTS + POINTS_A_SKILL * cautious).round() as u32
}

/// Each contender's new rating, in order.
pub fn rate(contenders: &[Contender]) -> Vec<WengLinRating> {
    let sides = sides(contenders);
    // A team's strength is its members' sum, but a game balances its sides: five detectives are no
    // better than one Mr X. So a smaller side is repeated until it is as large as the largest.
    let largest = sides.iter().map(Vec::len).max().unwrap_or(0);
    let filled = |side: &Vec<usize>| -> Vec<WengLinRating> {
        let members = side.iter().cycle().take(largest);
        members.map(|&member| contenders[member].rating).collect()
    };
    let teams: Vec<_> = sides.iter().map(filled).collect();
    let place = |side: &Vec<usize>| MultiTeamOutcome::new(contenders[side[0]].place.into());
    let placed: Vec<_> = (teams.iter().map(Vec::as_slice))
        .zip(sides.iter().map(place))
        .collect();

    let mut ratings = vec![WengLinRating::new(); contenders.len()];
    let rated = weng_lin_multi_team(&placed, &WengLinConfig::new());
    for (side, team) in sides.iter().zip(rated) {
        for (&member, rating) in side.iter().zip(team) {
            ratings[member] = rating;
        }
    }
    ratings
}

/// Teammates who share a place. One who left is placed lower, and so stands alone.
fn sides(contenders: &[Contender]) -> Vec<Vec<usize>> {
    let mut sides: Vec<Vec<usize>> = Vec::new();
    for (index, contender) in contenders.iter().enumerate() {
        let is_own = |side: &&mut Vec<usize>| {
            let first = contenders[side[0]];
            first.team.is_some() && (first.team, first.place) == (contender.team, contender.place)
        };
        match sides.iter_mut().find(is_own) {
            Some(side) => side.push(index),
            None => sides.push(vec![index]),
        }
    }
    sides
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newcomers(seats: &[(Option<u8>, u8)]) -> Vec<WengLinRating> {
        let rating = WengLinRating::new();
        let contenders = seats.iter().map(|&(team, place)| Contender {
            rating,
            team,
            place,
        });
        rate(&contenders.collect::<Vec<_>>())
    }

    fn shown(ratings: Vec<WengLinRating>) -> Vec<u32> {
        ratings.into_iter().map(points).collect()
    }

    /// Skill moves by 2.635 and uncertainty falls to 8.066, by the formulas of the paper.
    #[test]
    fn two_newcomers_part_from_a_thousand() {
        assert_eq!(points(WengLinRating::new()), 1000);
        assert_eq!(shown(newcomers(&[(None, 2), (None, 1)])), [927, 1138]);
    }

    #[test]
    fn a_better_place_gains_more_and_a_shared_place_the_same() {
        let after = shown(newcomers(&[(None, 2), (None, 1), (None, 4), (None, 2)]));
        assert!(after[1] > after[0] && after[0] > after[2], "{after:?}");
        assert_eq!(after[0], after[3]);
    }

    #[test]
    fn one_against_a_team_stakes_the_same_as_each_of_them() {
        let hunt = |alone, team| newcomers(&[(None, alone), (Some(0), team), (Some(0), team)]);
        let (escaped, caught) = (shown(hunt(1, 2)), shown(hunt(3, 1)));
        assert_eq!(escaped, [caught[1], caught[0], caught[0]]);
        assert!(escaped[0] > 1000 && caught[0] < 1000);
    }

    #[test]
    fn one_who_leaves_a_winning_team_loses_points() {
        let after = shown(newcomers(&[(None, 2), (Some(0), 1), (Some(0), 3)]));
        assert!(after[1] > 1000 && after[2] < 1000, "{after:?}");
    }
}
