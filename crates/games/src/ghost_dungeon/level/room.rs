use serde::{Deserialize, Serialize};

use crate::ghost_dungeon::Spot;

/// A room's tiles, with the bridges that leave it to the east and south.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Where the first row starts.
    pub corner: Spot,
    /// A character a [`Tile`], and a space for none.
    rows: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// `.`
    Floor,
    /// `,`: a floor with something harmless on it.
    Litter,
    /// `=`
    Bridge,
    /// `0` to `2`: one of the level's solid things.
    Furniture(u8),
}

impl Tile {
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Furniture(_))
    }

    fn read(letter: u8) -> Option<Self> {
        match letter {
            b'.' => Some(Self::Floor),
            b',' => Some(Self::Litter),
            b'=' => Some(Self::Bridge),
            b'0'..=b'2' => Some(Self::Furniture(letter - b'0')),
            _ => None,
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Litter => ',',
            Self::Bridge => '=',
            Self::Furniture(kind) => char::from(b'0' + kind),
        }
    }
}

impl Room {
    pub(in crate::ghost_dungeon) fn empty(corner: Spot) -> Self {
        Self {
            corner,
            rows: Vec::new(),
        }
    }

    pub fn tile(&self, spot: Spot) -> Option<Tile> {
        let (x, y) = self.place_of(spot)?;
        Tile::read(*self.rows.get(y)?.as_bytes().get(x)?)
    }

    /// Row by row, which is also from the back to the front.
    pub fn tiles(&self) -> impl Iterator<Item = (Spot, Tile)> + Clone {
        (0..i8::MAX).zip(&self.rows).flat_map(move |(y, row)| {
            let letters = (0..i8::MAX).zip(row.bytes());
            letters.filter_map(move |(x, letter)| {
                Some((self.corner.shifted(x, y), Tile::read(letter)?))
            })
        })
    }

    /// Whether the spot is in the room itself, and not on a bridge.
    pub fn encloses(&self, spot: Spot) -> bool {
        self.tile(spot).is_some_and(|tile| tile != Tile::Bridge)
    }

    pub(in crate::ghost_dungeon) fn lay(&mut self, spot: Spot, tile: Tile) {
        let (x, y) = self.place_of(spot).expect("a room grows from its corner");
        self.rows.resize(self.rows.len().max(y + 1), String::new());
        let row = &mut self.rows[y];
        while row.len() <= x {
            row.push(' ');
        }
        row.replace_range(x..=x, tile.letter().encode_utf8(&mut [0; 4]));
    }

    fn place_of(&self, spot: Spot) -> Option<(usize, usize)> {
        let from = |at: i8, start: i8| usize::try_from(at.checked_sub(start)?).ok();
        Some((from(spot.0, self.corner.0)?, from(spot.1, self.corner.1)?))
    }
}
