//! The program around the library. The app links none of this.

mod arguments;
mod backups;
mod banner;
#[cfg_attr(not(feature = "cluster"), path = "no_cluster.rs")]
mod cluster;
mod control;
mod log;
mod metrics;
mod orders;
mod serve;

use std::error::Error;

pub use self::arguments::Arguments;
use self::arguments::Chore;

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

pub async fn run(mut arguments: Arguments) -> Outcome {
    let data = arguments.data_folder()?;
    match arguments.chore.take() {
        None => serve::run(arguments, &data).await,
        Some(Chore::Backup { .. } | Chore::Restore { .. }) if arguments.database().is_some() => {
            Err("a cluster's data is in PostgreSQL. Use its pg_dump and pg_restore".into())
        }
        Some(Chore::MoveToPostgres) => {
            let database = arguments.database();
            let database = database.ok_or("name the database to fill with --database")?;
            cluster::move_to_postgres(&data, database).await
        }
        Some(Chore::Backup { file }) => backups::back_up(&data, &file),
        Some(Chore::Restore { file, replace }) => backups::restore(&data, &file, replace),
        Some(Chore::Order(order)) => order.give(&data, arguments.database().is_some()).await,
    }
}
