//! Ghost Dungeon, whose balance lies in careers of several descents and not in single matches.

mod cards;
mod career;
mod report;

use parlour_games::ghost_dungeon::GhostDungeon;
use parlour_games::ghost_dungeon::School;
use parlour_games::ghost_dungeon::bot::Bot as Player;
use parlour_games::{Game, Random, Seed};

use crate::contest::{Bot, Contest, Fault};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Ghost Dungeon")]
pub struct Study {
    /// Play this many careers of five descents with each of --bots, in place of single games
    #[arg(long, conflicts_with_all = ["games", "players", "options"], value_parser = clap::value_parser!(u32).range(1..))]
    careers: Option<u32>,
    /// Keep a planning bot to this school and plain cards
    #[arg(long, requires = "careers")]
    school: Option<Devotion>,
    /// Measure each card by the life that it saves, over this many fights
    #[arg(long, value_name = "FIGHTS", conflicts_with_all = ["careers", "bots", "games", "players", "options"], value_parser = clap::value_parser!(u32).range(2..))]
    cards: Option<u32>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Devotion {
    Ember,
    Poltergeist,
    Vigil,
}

impl Study {
    /// `None` if no study was asked for.
    pub fn report(&self, contest: &Contest) -> Result<Option<String>, Fault> {
        if self.careers.or(self.cards).is_some() && contest.game != GhostDungeon::ID {
            return Err(Fault::NoCareers(contest.game.clone()));
        }
        let seed = Seed::from_number(contest.seed);
        let Some(count) = self.careers else {
            return Ok(self
                .cards
                .map(|fights| cards::Trial { fights, seed }.to_string()));
        };
        let reports = contest.bots.iter().map(|&bot| {
            let player = self.player(bot)?;
            let careers = (0..count)
                .map(|number| career::play(player, &mut Random::new(seed, number.into())))
                .collect::<Result<Vec<_>, _>>()?;
            let title = format!(
                "{} {player:?}: {count} careers, seed {}",
                contest.game, contest.seed
            );
            Ok(format!(
                "{}\n{}",
                title.to_lowercase(),
                report::Report(&careers)
            ))
        });
        Ok(Some(reports.collect::<Result<Vec<_>, Fault>>()?.join("\n")))
    }

    fn player(&self, bot: Bot) -> Result<Player, Fault> {
        let player = Player::from(bot.level().ok_or(Fault::RandomCareer)?);
        Ok(match (player, self.school) {
            (Player::Simple, _) | (_, None) => player,
            (_, Some(Devotion::Ember)) => Player::Devotee(School::Ember),
            (_, Some(Devotion::Poltergeist)) => Player::Devotee(School::Poltergeist),
            (_, Some(Devotion::Vigil)) => Player::Devotee(School::Vigil),
        })
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn report(line: &str) -> Result<String, String> {
        let contest = Contest::try_parse_from(["arena"].into_iter().chain(line.split(' ')));
        let report = contest.map_err(|error| error.to_string())?.report();
        let text = report.map_err(|fault| fault.to_string())?;
        Ok(Vec::from_iter(text.split_whitespace()).join(" "))
    }

    #[test]
    fn the_seed_decides_the_careers() {
        let figures = |seed| {
            let text = report(&format!(
                "ghost-dungeon --careers 1 --bots easy --seed {seed}"
            ));
            text.unwrap().split_once("Careers").unwrap().1.to_owned()
        };
        let first = figures(1);
        assert!(first.contains("won 0.0% (0.0–79.3) of 1"), "{first}");
        assert_eq!(first, figures(1));
        assert_ne!(first, figures(2));
    }

    #[test]
    fn a_card_saves_nothing_in_place_of_itself() {
        let text = report("ghost-dungeon --cards 2").unwrap();
        assert!(text.contains("booo 0.0 ± 0.0"), "{text}");
        assert!(text.contains("reckoning") && !text.contains("cobweb"));
    }

    #[test]
    fn a_study_that_cannot_be_is_refused_with_its_reason() {
        for (line, reason) in [
            ("ring-duel --careers 1", "for ghost-dungeon, not ring-duel"),
            ("ghost-dungeon --careers 1 --bots random", "may wander"),
            ("ghost-dungeon --careers 1 --games 2", "cannot be used with"),
            ("ghost-dungeon --school ember", "--careers"),
        ] {
            let fault = report(line).unwrap_err();
            assert!(fault.contains(reason), "{fault}");
        }
    }
}
