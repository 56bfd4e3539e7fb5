//! Values on their way back from PostgreSQL.

use parlour_games::Seed;
use parlour_table::protocol::Versus;
use parlour_table::{Face, MatchId, Moment, Name, Person, PlayerId};
use tokio_postgres::Row;
use tokio_postgres::types::FromSql;

use super::cell::unescape;
use super::{NodeId, Result};
use crate::store::ending::Rated;
use crate::store::{Credentials, StoreError, TokenHash};

/// The columns of a row that are still to be read.
pub struct Columns<'a> {
    row: &'a Row,
    next: usize,
}

pub trait FromColumns: Sized {
    /// How many columns it takes.
    const WIDTH: usize = 1;

    fn read(columns: &mut Columns<'_>) -> Result<Self>;
}

pub fn read<T: FromColumns>(row: &Row) -> Result<T> {
    T::read(&mut Columns { row, next: 0 })
}

impl<'a> Columns<'a> {
    fn take<T: FromSql<'a>>(&mut self) -> Result<T> {
        self.next += 1;
        self.row.try_get(self.next - 1).map_err(|_| self.misfit())
    }

    fn misfit(&self) -> StoreError {
        let column = self.row.columns().get(self.next - 1);
        let name = column.map_or("", |column| column.name());
        StoreError::Damaged(format!("the column `{name}` holds an impossible value"))
    }
}

/// Whatever a column holds, short of NULL.
struct Anything;

impl FromSql<'_> for Anything {
    fn from_sql(
        _: &tokio_postgres::types::Type,
        _: &[u8],
    ) -> Result<Self, Box<dyn std::error::Error + Sync + Send>> {
        Ok(Self)
    }

    fn accepts(_: &tokio_postgres::types::Type) -> bool {
        true
    }
}

/// `None` if its first column is NULL.
impl<T: FromColumns> FromColumns for Option<T> {
    const WIDTH: usize = T::WIDTH;

    fn read(columns: &mut Columns<'_>) -> Result<Self> {
        if let Ok(None::<Anything>) = columns.row.try_get(columns.next) {
            columns.next += T::WIDTH;
            return Ok(None);
        }
        T::read(columns).map(Some)
    }
}

impl FromColumns for String {
    fn read(columns: &mut Columns<'_>) -> Result<Self> {
        columns.take().map(unescape)
    }
}

macro_rules! converted {
    ($($($kind:ty),+ => $stored:ty;)+) => {$($(
        impl FromColumns for $kind {
            fn read(columns: &mut Columns<'_>) -> Result<Self> {
                Self::try_from(columns.take::<$stored>()?).map_err(|_| columns.misfit())
            }
        }
    )+)+};
}

converted! {
    u8, u32, u64, usize, i32, i64 => i64;
    bool => bool;
    f64 => f64;
    Vec<u8>, [u8; 32] => &[u8];
}

macro_rules! built {
    ($($kind:ty: $parts:ty => $build:expr;)+) => {$(
        impl FromColumns for $kind {
            const WIDTH: usize = <$parts>::WIDTH;

            fn read(columns: &mut Columns<'_>) -> Result<Self> {
                <$parts>::read(columns).map($build)
            }
        }
    )+};
}

built! {
    PlayerId: String => PlayerId::from;
    MatchId: String => MatchId;
    Name: String => Name::from_stored;
    Face: u8 => Face;
    Moment: u64 => Moment;
    NodeId: i64 => NodeId;
    Seed: [u8; 32] => Seed;
    TokenHash: [u8; 32] => TokenHash;
    Person: (PlayerId, Name, Face, Option<String>) =>
        |(id, name, face, avatar)| Person { id, name, face, avatar };
    Credentials: (PlayerId, String, String) =>
        |(player, username_key, password_hash)| Credentials { player, username_key, password_hash };
    Versus: (u32, u32, u32) => |(games, wins, losses)| Versus { games, wins, losses };
    Rated: (f64, f64, u32, u32, u32) => |(skill, uncertainty, points, games, wins)| {
        Rated { rating: (skill, uncertainty).into(), points, games, wins }
    };
}

macro_rules! tuples {
    ($(($($part:ident),+))+) => {$(
        impl<$($part: FromColumns),+> FromColumns for ($($part,)+) {
            const WIDTH: usize = 0 $(+ $part::WIDTH)+;

            fn read(columns: &mut Columns<'_>) -> Result<Self> {
                Ok(($($part::read(columns)?,)+))
            }
        }
    )+};
}

tuples! { (A, B) (A, B, C) (A, B, C, D) (A, B, C, D, E) (A, B, C, D, E, F) (A, B, C, D, E, F, G) }
