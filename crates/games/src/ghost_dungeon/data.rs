//! Reading the files in `data/`, whose rows name each other by id.

use serde::Deserialize;

#[derive(Deserialize)]
struct Named {
    id: &'static str,
}

pub fn rows<T: Deserialize<'static>>(files: &[&'static str]) -> Vec<T> {
    let read = |file| serde_json::from_str::<Vec<T>>(file).expect("the data is well formed");
    files.iter().copied().flat_map(read).collect()
}

pub fn ids(files: &[&'static str]) -> Vec<&'static str> {
    rows::<Named>(files).iter().map(|row| row.id).collect()
}

/// A `Copy` handle to a row of some data files, written as the row's id.
macro_rules! row_handle {
    ($(#[$doc:meta])* $name:ident($row:ty) in $files:expr, $noun:literal) => {
        // Read apart from the rest, since one row may name another.
        static IDS: std::sync::LazyLock<Vec<&str>> =
            std::sync::LazyLock::new(|| super::data::ids(&$files));
        static ROWS: std::sync::LazyLock<Vec<$row>> =
            std::sync::LazyLock::new(|| super::data::rows(&$files));

        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl $name {
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..IDS.len() as u8).map(Self)
            }

            pub fn from_id(id: &str) -> Option<Self> {
                Self::all().find(|row| row.id() == id)
            }

            pub fn id(self) -> &'static str {
                IDS[usize::from(self.0)]
            }

            fn row(self) -> &'static $row {
                &ROWS[usize::from(self.0)]
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(self.id())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let id = String::deserialize(input)?;
                Self::from_id(&id).ok_or_else(|| {
                    serde::de::Error::custom(format_args!("there is no {} {id:?}", $noun))
                })
            }
        }
    };
}

pub(super) use row_handle;
