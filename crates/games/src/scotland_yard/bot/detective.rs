//! The `normal` detectives: plan the round for the whole team, then make one move of the plan.

use super::hunch;
use super::range::{FAR, Range};
use crate::Sight;
use crate::scotland_yard::streets::Streets;
use crate::scotland_yard::{Detective, Map, Move, ScotlandYard, Station, Ticket, Tickets, View};

/// How often each pawn reconsiders, given what the others mean to do.
const PASSES: usize = 2;

// What a station is worth to Mr X: for not being entered, and then for each move or exit.
const AT_LARGE: f32 = 3.0;
const NEAREST_PAWN: f32 = 0.5;
const EVERY_PAWN: f32 = 0.25;
const WIDEST_GAP: f32 = 0.5;
const OPEN_EXIT: f32 = 0.2;

/// Where a pawn could end the round.
struct Post {
    /// `None` for a pawn that stays.
    step: Option<Move>,
    station: Station,
    range: Range,
    fare: f32,
}

/// A station where he could be.
struct Lead {
    station: Station,
    chance: f32,
    exits: Vec<Station>,
}

pub fn scores(sight: &Sight<'_, ScotlandYard>) -> Vec<f32> {
    let (view, map) = (sight.view, Map::city());
    let streets = Streets::among(map, &view.detectives);
    let leads = leads(map, sight);
    let on_the_map = view.detectives.iter().filter(|detective| !detective.out);
    let choices: Vec<_> = on_the_map.map(|it| posts(streets, view, it)).collect();

    let mut plan: Vec<&Post> = choices.iter().map(|posts| &posts[0]).collect();
    for _ in 0..PASSES {
        for (pawn, posts) in choices.iter().enumerate() {
            let tried = posts
                .iter()
                .map(|post| (post, cost_with(&plan, pawn, post, &leads)));
            if let Some((best, _)) = tried.min_by(|a, b| a.1.total_cmp(&b.1)) {
                plan[pawn] = best;
            }
        }
    }

    // Of the planned moves, the likeliest capture goes first: a miss tells the others most.
    let score = |chosen: &Move| {
        let post = plan.iter().find(|post| post.step == Some(*chosen));
        post.map_or(-1.0, |post| {
            let lead = leads.iter().find(|lead| lead.station == post.station);
            lead.map_or(0.0, |lead| lead.chance)
        })
    };
    sight.legal.iter().map(score).collect()
}

fn leads(map: &Map, sight: &Sight<'_, ScotlandYard>) -> Vec<Lead> {
    let empty = Streets::among(map, &[]);
    let chances = hunch::chances(map, sight.view, sight.history).into_iter();
    let lead = |(station, chance)| Lead {
        station,
        chance,
        exits: empty.reach(station, Ticket::Black).collect(),
    };
    chances.map(lead).collect()
}

/// Never empty: a pawn that is due has a move, and any other stays.
fn posts(streets: Streets<'_>, view: &View, detective: &Detective) -> Vec<Post> {
    let Detective { pawn, tickets, .. } = *detective;
    if !detective.is_due() {
        return vec![Post {
            step: None,
            station: detective.station,
            range: Range::of(streets.map, detective.station, tickets),
            fare: 0.0,
        }];
    }
    let moves_left = usize::from(view.length).saturating_sub(view.log.len());
    let post = |(ticket, to)| Post {
        step: Some(Move::Travel { pawn, to, ticket }),
        station: to,
        range: Range::of(streets.map, to, tickets.without(ticket)),
        fare: fare(tickets, ticket, moves_left),
    };
    streets
        .exits(detective.station, tickets)
        .map(post)
        .collect()
}

/// A ticket is dear when few of its kind must last for many moves.
pub fn fare(held: Tickets, ticket: Ticket, moves_left: usize) -> f32 {
    // Most stations have only motorbikes, so a pawn without those is soon stranded.
    let need = match ticket {
        Ticket::Motorbike => 0.16,
        Ticket::Horse => 0.05,
        Ticket::Dragon | Ticket::Black => 0.025,
    };
    need * moves_left.saturating_sub(1) as f32 / f32::from(held.count(ticket))
}

/// What the plan is worth to Mr X, with one pawn's post changed.
fn cost_with(plan: &[&Post], pawn: usize, post: &Post, leads: &[Lead]) -> f32 {
    let mut plan = plan.to_vec();
    plan[pawn] = post;
    if plan.iter().filter(|it| it.station == post.station).count() > 1 {
        return f32::INFINITY;
    }
    let nearest = |station| {
        plan.iter()
            .map(|post| post.range[station])
            .fold(FAR, u8::min)
    };
    let freedom = |lead: &Lead| {
        let lead_over_nearest = nearest(lead.station);
        if lead_over_nearest == 0 {
            return 0.0;
        }
        let gaps = lead.exits.iter().map(|&exit| nearest(exit));
        let (widest, open) = gaps.fold((0, 0), |(widest, open), gap| {
            (gap.max(widest), open + u8::from(gap > 1))
        });
        let pack: u8 = plan.iter().map(|post| post.range[lead.station]).sum();
        AT_LARGE
            + NEAREST_PAWN * f32::from(lead_over_nearest)
            + WIDEST_GAP * f32::from(widest)
            + OPEN_EXIT * f32::from(open)
            + EVERY_PAWN * f32::from(pack)
    };
    let expected: f32 = leads.iter().map(|lead| lead.chance * freedom(lead)).sum();
    expected + post.fare
}
