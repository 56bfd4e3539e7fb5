//! Values on their way to PostgreSQL.

use std::error::Error;
use std::fmt;

use parlour_table::{Day, Face, MatchId, Moment, Name, PlayerId, RoomCode};
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};
use tokio_util::bytes::BytesMut;

use super::NodeId;
use crate::store::TokenHash;

pub enum Cell {
    Null,
    /// Also a boolean, as in SQLite.
    Integer(i64),
    Real(f64),
    Text(String),
    Bytes(Vec<u8>),
    Array(Vec<Cell>),
}

pub trait ToCell {
    fn to_cell(&self) -> Cell;
}

/// A statement's parameters, or a row.
macro_rules! cells {
    ($($value:expr),* $(,)?) => {
        vec![$($crate::store::postgres::cell::ToCell::to_cell(&$value)),*]
    };
}
pub(super) use cells;

/// Rows turned into one array a column, for `unnest`. There must be a row.
pub fn columns(rows: Vec<Vec<Cell>>) -> Vec<Cell> {
    let mut columns: Vec<Vec<Cell>> = Vec::new();
    for row in rows {
        columns.resize_with(row.len(), Vec::new);
        for (column, cell) in columns.iter_mut().zip(row) {
            column.push(cell);
        }
    }
    columns.into_iter().map(Cell::Array).collect()
}

/// PostgreSQL's text cannot hold NUL. This keeps the order of any two texts.
fn escape(text: &str) -> String {
    text.replace('\x01', "\x01\x02").replace('\0', "\x01\x01")
}

pub fn unescape(text: &str) -> String {
    text.replace("\x01\x01", "\0").replace("\x01\x02", "\x01")
}

impl ToSql for Cell {
    fn to_sql(
        &self,
        kind: &Type,
        out: &mut BytesMut,
    ) -> Result<IsNull, Box<dyn Error + Sync + Send>> {
        match self {
            Self::Null => Ok(IsNull::Yes),
            Self::Integer(number) if *kind == Type::BOOL => (*number != 0).to_sql(kind, out),
            Self::Integer(number) => number.to_sql_checked(kind, out),
            Self::Real(number) => number.to_sql_checked(kind, out),
            Self::Text(text) => text.to_sql_checked(kind, out),
            Self::Bytes(bytes) => bytes.to_sql_checked(kind, out),
            Self::Array(cells) => cells.to_sql_checked(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

/// The driver's debug log prints parameters, and they hold chat and hashes.
impl fmt::Debug for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("_")
    }
}

macro_rules! to_cell {
    ($($($kind:ty),+ => |$value:ident| $cell:expr;)+) => {$($(
        impl ToCell for $kind {
            fn to_cell(&self) -> Cell {
                let $value = self;
                $cell
            }
        }
    )+)+};
}

to_cell! {
    i64 => |number| Cell::Integer(*number);
    bool, u8, u32 => |number| Cell::Integer(i64::from(*number));
    u64, usize => |number| Cell::Integer(i64::try_from(*number).unwrap_or(i64::MAX));
    f64 => |number| Cell::Real(*number);
    str, String => |text| Cell::Text(escape(text));
    PlayerId, Name, RoomCode => |text| text.as_str().to_cell();
    MatchId, Moment, Face, NodeId => |wrapped| wrapped.0.to_cell();
    Day => |day| day.to_string().to_cell();
    [u8] => |bytes| Cell::Bytes(bytes.to_vec());
    TokenHash => |hash| hash.0[..].to_cell();
}

impl<T: ToCell + ?Sized> ToCell for &T {
    fn to_cell(&self) -> Cell {
        T::to_cell(self)
    }
}

impl<T: ToCell> ToCell for Option<T> {
    fn to_cell(&self) -> Cell {
        self.as_ref().map_or(Cell::Null, T::to_cell)
    }
}

impl<T: ToCell> ToCell for Vec<T> {
    fn to_cell(&self) -> Cell {
        Cell::Array(self.iter().map(T::to_cell).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_text_comes_back_and_keeps_its_order() {
        let mut texts = vec![String::new()];
        for shorter in 0..341 {
            let longer = ['\0', '\x01', '\x02', 'a'].map(|it| format!("{}{it}", texts[shorter]));
            texts.extend(longer);
        }
        texts.sort();
        for text in &texts {
            assert!(!escape(text).contains('\0'));
            assert_eq!(&unescape(&escape(text)), text);
        }
        assert!(texts.is_sorted_by_key(|text| escape(text)));
    }

    #[test]
    fn a_log_is_shown_no_value() {
        assert_eq!(format!("{:?}", cells!["secret", 7_u8]), "[_, _]");
    }
}
