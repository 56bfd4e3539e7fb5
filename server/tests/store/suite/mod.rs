//! What [`Store`](parlour_server::store::Store) promises, whichever store keeps the promise.

/// Runs each function as a test, once on each store.
macro_rules! on_every_store {
    ($($name:ident),+ $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $name() {
                let data = tempfile::TempDir::new().unwrap();
                let store = parlour_server::store::SqliteStore::open(data.path()).await;
                super::$name(&store.unwrap()).await;
            }
        )+}

        #[cfg(feature = "cluster")]
        mod postgres {$(
            #[tokio::test]
            async fn $name() {
                let database = crate::postgres::Database::new();
                super::$name(&database.open().await).await;
            }
        )+}
    };
}

mod accounts;
mod dailies;
mod personal_data;
mod players;
mod results;
mod rooms;
