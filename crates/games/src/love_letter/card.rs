use serde::{Deserialize, Serialize};

/// A kind of card. Its value and copies depend on the [`Edition`](super::Edition).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    Spy,
    Assassin,
    #[default]
    Guard,
    Priest,
    Trickster,
    Baron,
    Baroness,
    Handmaid,
    Butler,
    Prince,
    Chancellor,
    King,
    Countess,
    Princess,
}

/// Whom a card chooses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Nobody,
    Rival,
    Anyone,
}

impl Card {
    /// Lowest value first, in every edition.
    pub const ALL: [Self; 14] = [
        Self::Spy,
        Self::Assassin,
        Self::Guard,
        Self::Priest,
        Self::Trickster,
        Self::Baron,
        Self::Baroness,
        Self::Handmaid,
        Self::Butler,
        Self::Prince,
        Self::Chancellor,
        Self::King,
        Self::Countess,
        Self::Princess,
    ];

    /// The name on the wire.
    pub fn id(self) -> &'static str {
        match self {
            Self::Spy => "spy",
            Self::Assassin => "assassin",
            Self::Guard => "guard",
            Self::Priest => "priest",
            Self::Trickster => "trickster",
            Self::Baron => "baron",
            Self::Baroness => "baroness",
            Self::Handmaid => "handmaid",
            Self::Butler => "butler",
            Self::Prince => "prince",
            Self::Chancellor => "chancellor",
            Self::King => "king",
            Self::Countess => "countess",
            Self::Princess => "princess",
        }
    }

    pub(super) fn aim(self) -> Aim {
        use Card::*;
        match self {
            Guard | Priest | Trickster | Baron | Baroness | King => Aim::Rival,
            Prince => Aim::Anyone,
            Spy | Assassin | Handmaid | Butler | Chancellor | Countess | Princess => Aim::Nobody,
        }
    }

    /// Whether a Countess held with this card must be played.
    pub(super) fn forces_countess(self) -> bool {
        matches!(self, Self::King | Self::Prince)
    }
}
