use serde_json::value::to_raw_value;
use serde_json::{Value, json, to_value};

use super::explorer::purposeful;
use super::position::*;
use crate::ghost_dungeon::depth::draw;
use crate::ghost_dungeon::save::checksum;

/// In the camp, exploring, in the middle of a fight, and just after giving up.
fn careers() -> [Career; 4] {
    let camp = Career::in_camp(veteran(), Seed::from_number(1));
    let (mut career, mut random) = (camp.clone(), dice(1));
    career.set_out(Seed::from_number(2));
    let mut play_until = |is_there: fn(&GhostDungeon) -> bool| {
        while let Some(game) = career.descent.as_ref().filter(|game| !is_there(game)) {
            assert_eq!(game.ending, None);
            if let Some(chosen) = purposeful(game, &mut random) {
                career.play(chosen).unwrap();
            }
        }
        career.clone()
    };
    let exploring = play_until(|game| game.level.seen.len() > 1 && game.encounter.is_none());
    let fighting = play_until(|game| {
        let fight = game.encounter.as_ref();
        fight.is_some_and(|it| !it.fight.board.played.is_empty())
    });
    career.give_up();
    [camp, exploring, fighting, career]
}

fn text() -> String {
    Save::write(7, &careers()[2])
}

fn refusal(text: &str) -> SaveError {
    Save::read(text).unwrap_err()
}

/// A file with the right checksum for whatever it holds.
fn sealed(career: &Value) -> String {
    let career = to_raw_value(career).unwrap();
    let sum = checksum(&career);
    format!(
        r#"{{"game":"ghost-dungeon","format":1,"number":1,"checksum":{sum},"career":{career}}}"#
    )
}

#[test]
fn a_save_opens_as_it_was_and_plays_on_alike() {
    for mut career in careers() {
        let mut save = Save::read(&Save::write(7, &career)).unwrap();
        assert_eq!(save.number, 7);
        assert_eq!(format!("{:?}", save.career), format!("{career:?}"));
        let mut random = dice(2);
        for _ in 0..30 {
            if let Some(&chosen) = random.pick(&career.moves()) {
                assert_eq!(save.career.play(chosen), career.play(chosen));
            }
        }
        assert_eq!(json(&save.career), json(&career));
    }
}

#[test]
fn a_save_opens_with_a_byte_order_mark_indentation_or_other_line_ends() {
    let text = text();
    let indented = text
        .replace('{', "{\n\t")
        .replace("\":", "\": ")
        .replace('[', "[\n    ")
        + "\n";
    let for_windows = format!("\u{feff}{}", indented.replace('\n', "\r\n"));
    for edited in [format!("\u{feff}{text}"), indented, for_windows] {
        let save = Save::read(&edited).unwrap();
        assert_eq!(Save::write(save.number, &save.career), text);
    }
}

#[test]
fn a_truncated_save_is_damaged() {
    let text = text();
    for length in (30..text.len()).step_by(37).chain([text.len() - 1]) {
        assert!(
            matches!(refusal(&text[..length]), SaveError::Damaged(_)),
            "{length}"
        );
    }
}

#[test]
fn an_altered_save_is_damaged_even_by_a_space_in_a_room() {
    let mismatch = SaveError::Damaged("its checksum does not match".to_owned());
    for (was, now) in [
        (r#""coins":"#, r#""coins":9"#),
        (r#""rows":[""#, r#""rows":[" "#),
    ] {
        assert_eq!(refusal(&text().replacen(was, now, 1)), mismatch);
    }
}

#[test]
fn an_empty_or_foreign_file_is_not_a_save() {
    let renamed = text().replace("ghost-dungeon", "ring-duel");
    let unnumbered = text().replace(r#""format":1"#, r#""format":0"#);
    for foreign in [
        "",
        " \n",
        "\u{feff}",
        "{}",
        "[]",
        "null",
        "<html>",
        "\0\0",
        &renamed,
        &unnumbered,
    ] {
        assert_eq!(refusal(foreign), SaveError::NotASave);
    }
}

#[test]
fn an_oversized_file_is_refused_and_a_save_is_far_smaller() {
    let text = text();
    assert!(10 * text.len() < MOST_SAVE_BYTES);
    let full = text.clone() + &" ".repeat(MOST_SAVE_BYTES - text.len());
    assert!(Save::read(&full).is_ok());
    assert_eq!(refusal(&(full + " ")), SaveError::TooLarge);
}

#[test]
fn a_newer_format_is_named_whatever_its_shape() {
    let newer = r#"{"game": "ghost-dungeon", "format": 2, "heroes": []}"#;
    assert_eq!(refusal(newer), SaveError::NewerFormat(2));
}

#[test]
fn a_sealed_save_that_no_game_could_reach_is_damaged() {
    let career = to_value(&careers()[2]).unwrap();
    let board = "/descent/encounter/fight/board";
    let many = |pointer: &str| {
        let one = career.pointer(&format!("{pointer}/0")).unwrap();
        (pointer.to_owned(), json!(vec![one; 300]))
    };
    for ((pointer, value), cause) in [
        (("/hero/deck".to_owned(), json!({})), "15 to 20"),
        (("/descent/hero/deck".to_owned(), json!({})), "15 to 20"),
        (("/descent/set_out/deck".to_owned(), json!({})), "15 to 20"),
        (("/descent/at".to_owned(), json!([-5, 0])), "not on a floor"),
        (
            ("/descent/level/depth".to_owned(), json!("attic")),
            "no level",
        ),
        (
            (format!("{board}/hand/0/card"), json!("bone")),
            "only play cards",
        ),
        (
            many("/descent/level/roamers/0/enemies"),
            "at most 3 enemies",
        ),
        (many(&format!("{board}/foes")), "at most 3 enemies"),
        (many(&format!("{board}/hand")), "at most 7 cards"),
        (many(&format!("{board}/worn")), "what they wear"),
    ] {
        let mut edited = career.clone();
        *edited.pointer_mut(&pointer).unwrap() = value;
        let refusal = refusal(&sealed(&edited)).to_string();
        assert!(refusal.contains(cause), "{pointer}: {refusal}");
    }
}

/// The pointer of every value, but of only the first two in a list or a bag.
fn pointers(value: &Value, here: String, into: &mut Vec<String>) {
    let parts: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..2).map(|index| index.to_string()).zip(items).collect(),
        Value::Object(fields) => {
            let is_bag = fields.keys().all(|key| Thing::from_id(key).is_some());
            let named = fields.iter().map(|(key, field)| (key.clone(), field));
            named.take(if is_bag { 2 } else { usize::MAX }).collect()
        }
        _ => Vec::new(),
    };
    for (key, part) in parts {
        pointers(part, format!("{here}/{key}"), into);
    }
    into.push(here);
}

fn extremes(value: &Value) -> Vec<Value> {
    match value {
        Value::Number(_) => [0, -128, 127, 255, 65_535, i64::from(u32::MAX)]
            .map(Value::from)
            .into(),
        Value::Bool(was) => vec![json!(!was)],
        Value::String(_) => ["", "é.é", "cobweb", "bone", "mother-slime", "court"]
            .map(Value::from)
            .into(),
        Value::Array(items) => vec![json!([]), items.iter().cycle().take(300).cloned().collect()],
        Value::Object(_) => vec![json!({}), Value::Null],
        Value::Null => vec![json!("won"), json!("pale-queen")],
    }
}

#[test]
fn no_sealed_save_makes_the_game_panic() {
    let (mut opened, mut random) = (0, dice(3));
    let [_, exploring, fighting, _] = careers();
    for (mut career, part) in [(exploring, ""), (fighting, "/descent/encounter")] {
        // Fewer rooms are quicker to read, and these ones take no part.
        career.descent.as_mut().unwrap().level.hidden.truncate(1);
        let (mut career, mut places) = (to_value(&career).unwrap(), Vec::new());
        pointers(career.pointer(part).unwrap(), part.to_owned(), &mut places);
        for place in places {
            let was = career.pointer(&place).unwrap().clone();
            for extreme in extremes(&was) {
                *career.pointer_mut(&place).unwrap() = extreme;
                if let Ok(save) = Save::read(&sealed(&career)) {
                    opened += 1;
                    play_on(save.career, &mut random);
                }
            }
            *career.pointer_mut(&place).unwrap() = was;
        }
    }
    assert!(opened > 200, "only {opened} opened");
}

fn play_on(mut career: Career, random: &mut Random) {
    for _ in 0..12 {
        let (Some(game), Some(_)) = (&career.descent, career.view()) else {
            break;
        };
        let moves = career.moves();
        if moves.is_empty() {
            break;
        }
        let chosen = purposeful(game, random).filter(|chosen| moves.contains(chosen));
        career
            .play(chosen.unwrap_or_else(|| draw(&moves, random)))
            .unwrap();
    }
    career.give_up();
    career.return_to_camp();
    Errand::possible(career.hero(), career.camp());
    Save::write(1, &career);
}
