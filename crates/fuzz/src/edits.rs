//! Edits that leave JSON well formed. Few of libFuzzer's own get past the syntax.

use std::ops::Range;

use parlour_games::{Random, Seed};

const LARGEST: [u64; 6] = [
    u8::MAX as u64,
    i16::MAX as u64,
    u16::MAX as u64,
    i32::MAX as u64,
    u32::MAX as u64,
    u64::MAX,
];

/// Changes one number, or empties or doubles one list. The text may hold other things than JSON.
pub fn edit_json(text: &str, seed: u32) -> Option<String> {
    let mut random = Random::new(Seed::from_number(seed.into()), 0);
    let (place, new) = if random.below(3) > 0 {
        let place = random.pick(&numbers(text))?.clone();
        let number = match random.below(3) {
            0 => *random.pick(&LARGEST)?,
            1 => random.below(8) as u64,
            _ => random.below(256) as u64,
        };
        (place, number.to_string())
    } else {
        let place = random.pick(&lists(text))?.clone();
        let items = &text[place.clone()];
        let new = match random.below(2) {
            0 => String::new(),
            _ => format!("{items},{items}"),
        };
        (place, new)
    };
    Some([&text[..place.start], &new, &text[place.end..]].concat())
}

fn numbers(text: &str) -> Vec<Range<usize>> {
    let digits_after = |(mark, _): (usize, &str)| {
        let digits = text[mark + 1..].bytes().take_while(u8::is_ascii_digit);
        mark + 1..mark + 1 + digits.count()
    };
    let places = text.match_indices([':', ',', '[']).map(digits_after);
    places.filter(|place| !place.is_empty()).collect()
}

/// The insides of those that have any.
fn lists(text: &str) -> Vec<Range<usize>> {
    let (mut open, mut lists) = (Vec::new(), Vec::new());
    for (at, bracket) in text.match_indices(['[', ']']) {
        match bracket {
            "[" => open.push(at + 1),
            _ => lists.extend(open.pop().filter(|&from| from < at).map(|from| from..at)),
        }
    }
    lists
}
