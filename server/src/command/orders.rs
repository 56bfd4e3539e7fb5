//! The subcommands that a running server carries out itself, so that its rooms learn of them.

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;

use clap::Subcommand;
use parlour_server::store::{ListedPlayer, OpenError, SqliteStore};
use parlour_server::{Config, Operator, OperatorError, Server};
use serde::{Deserialize, Serialize};

use super::{Outcome, control};

#[derive(Subcommand, Serialize, Deserialize)]
pub enum Order {
    /// Say whether the server is running and ready, and fail if it is not
    Status,
    /// List the players whose name or username holds some text, with their ids
    FindPlayer { text: String },
    /// Give an account a new random password, print it, and sign out all its devices
    ResetPassword { username: String },
    /// Delete a player and all that is kept of them, for good
    RemovePlayer {
        /// Their id, or the address of their page or photo
        player: String,
    },
    /// Delete a player's photo
    RemovePhoto {
        /// Their id, or the address of their page or photo
        player: String,
    },
}

impl Order {
    /// To the server on `data`, or with none, to one that is started for the purpose.
    pub async fn give(self, data: &Path, in_cluster: bool) -> Outcome {
        if !in_cluster && !control::has_note(data) {
            SqliteStore::check_exists(data)?;
        }
        let report = match control::ask(data, &self).await? {
            Some(report) => report,
            None if in_cluster => {
                let advice = "Run this beside a running node, with its --data";
                return Err(format!("no node answers in {}. {advice}", data.display()).into());
            }
            None if matches!(self, Self::Status) => {
                return Err(format!("no server answers in {}", data.display()).into());
            }
            None => self.carry_out_alone(data).await?,
        };
        match writeln!(io::stdout(), "{report}") {
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(cause.into()),
            _ => Ok(()),
        }
    }

    async fn carry_out_alone(self, data: &Path) -> Outcome<String> {
        SqliteStore::check_exists(data)?;
        let store = match SqliteStore::open(data).await {
            Err(OpenError::InUse(_)) => {
                let advice = "so nothing changed. Stop it, and try again";
                let data = data.display();
                return Err(format!("the server using {data} takes no orders, {advice}").into());
            }
            opened => opened?,
        };
        let config = Config::new((Ipv4Addr::LOCALHOST, 0).into(), data);
        let server = Server::start_unreachable(config, Arc::new(store)).await?;
        let report = self.carry_out(&server.operator()).await;
        server.shutdown().await;
        report
    }

    pub async fn carry_out(self, operator: &Operator) -> Outcome<String> {
        Ok(match self {
            Self::Status => {
                operator.readiness().await?;
                let vitals = operator.vitals();
                let (players, rooms) = (vitals.players_online, vitals.rooms_open);
                format!("Ready. Players online: {players}. Open rooms: {rooms}.")
            }
            Self::FindPlayer { text } => {
                let found = operator.find_players(&text).await?;
                if found.is_empty() {
                    return Err("no player's name or username holds that text".into());
                }
                let rows = found.iter().map(row);
                rows.fold("id\tname\tusername\tphoto".to_owned(), |all, row| {
                    all + "\n" + &row
                })
            }
            Self::ResetPassword { username } => {
                operator.reset_password(&username).await.map_err(advise)?
            }
            Self::RemovePlayer { player } => {
                let removed = operator.remove_player(&player).await.map_err(advise)?;
                format!("Removed {}.", removed.person.name.as_str())
            }
            Self::RemovePhoto { player } => {
                let owner = operator.remove_photo(&player).await.map_err(advise)?;
                format!("Removed the photo of {}.", owner.person.name.as_str())
            }
        })
    }
}

/// A name holds no tab or other control character.
fn row(ListedPlayer { person, username }: &ListedPlayer) -> String {
    let [username, photo] = [username, &person.avatar].map(|it| it.as_deref().unwrap_or_default());
    [person.id.as_str(), person.name.as_str(), username, photo].join("\t")
}

fn advise(cause: OperatorError) -> String {
    match cause {
        OperatorError::NoAccount | OperatorError::NoPlayer | OperatorError::NotAnId => {
            format!("{cause}. `parlour-server find-player NAME` lists ids and usernames")
        }
        _ => cause.to_string(),
    }
}
