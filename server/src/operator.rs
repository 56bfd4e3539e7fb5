//! What whoever runs a server may ask of it. No route leads here but the one for readiness.

use std::sync::Arc;

use parlour_table::PlayerId;
use parlour_table::protocol::{Password, Refusal, Username};

use crate::hall::{Command, Vitals};
use crate::readiness::NotReady;
use crate::secret;
use crate::server::Services;
use crate::store::{ListedPlayer, Restyle, StoreError};

/// Rooms' writes get a turn between two pages.
const PAGE: usize = 1000;

/// It keeps the server's store open until it is dropped.
#[derive(Clone)]
pub struct Operator(pub(crate) Arc<Services>);

#[derive(Debug, thiserror::Error)]
pub enum OperatorError {
    #[error("no account has that username")]
    NoAccount,
    #[error("no player has that id or that photo")]
    NoPlayer,
    #[error("that player has no photo")]
    NoPhoto,
    #[error("that is not a player's id, or the address of their page or photo")]
    NotAnId,
    #[error("{}", .0.message.trim_end_matches('.'))]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<Refusal> for OperatorError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Operator {
    pub fn vitals(&self) -> Vitals {
        self.0.pulse.read()
    }

    /// Sockets and HTTP connections together.
    pub fn connections(&self) -> usize {
        self.0.connections.open()
    }

    pub async fn readiness(&self) -> Result<(), NotReady> {
        self.0.readiness().await
    }

    /// Those with `text` in their name or username, in any case or Unicode form.
    pub async fn find_players(&self, text: &str) -> Result<Vec<ListedPlayer>, OperatorError> {
        let folded = |text: &str| Username::parse(text).ok().map(|it| it.key());
        let Some(wanted) = folded(text) else {
            return Ok(Vec::new());
        };
        let holds = |text: &str| folded(text).is_some_and(|key| key.contains(&wanted));
        self.players_where(|player| {
            holds(player.person.name.as_str()) || player.username.as_deref().is_some_and(holds)
        })
        .await
    }

    /// Returns the new password. Whoever knew the old one may be signed in, so every device is signed out.
    pub async fn reset_password(&self, username: &str) -> Result<String, OperatorError> {
        let username = Username::parse(username).map_err(|_| OperatorError::NoAccount)?;
        let groups = [(); 5].map(|()| hex::encode(secret::random_bytes::<2>()));
        let password = groups.join("-");
        let hash = self.0.passwords.hash(Password::new(&password)).await?;
        let resetting = self.0.between_hellos(|services| async move {
            let Some((player, ended)) = services.store.reset_password(username, hash).await? else {
                return Ok(None);
            };
            let signed_out = Command::SignedOut(player.clone(), ended);
            let _ = services.hall.send(signed_out).await;
            Ok(Some(player))
        });
        let player = resetting.await?.ok_or(OperatorError::NoAccount)?;
        tracing::info!(player = player.as_str(), "reset a password");
        Ok(password)
    }

    /// As if they had asked. `who` is an id, or the address of a page or a photo; names are not unique.
    pub async fn remove_player(&self, who: &str) -> Result<ListedPlayer, OperatorError> {
        let found = self.identify(who).await?;
        let player = found.person.id.clone();
        let erasing = |services: Arc<Services>| async move { services.erase(player).await };
        self.0.between_hellos(erasing).await?;
        tracing::info!(player = found.person.id.as_str(), "removed a player");
        Ok(found)
    }

    /// `who` is as for [`Self::remove_player`].
    pub async fn remove_photo(&self, who: &str) -> Result<ListedPlayer, OperatorError> {
        let found = self.identify(who).await?;
        if found.person.avatar.is_none() {
            return Err(OperatorError::NoPhoto);
        }
        let player = &found.person.id;
        self.0
            .restyle(player.clone(), Restyle::Avatar(None))
            .await?;
        tracing::info!(player = player.as_str(), "removed a photo");
        Ok(found)
    }

    async fn identify(&self, who: &str) -> Result<ListedPlayer, OperatorError> {
        let found = match Mention::parse(who).ok_or(OperatorError::NotAnId)? {
            Mention::Player(id) => self.0.store.listed_player(id).await?,
            Mention::Photo(path) => {
                let has_it = |player: &ListedPlayer| player.person.avatar.as_ref() == Some(&path);
                self.players_where(has_it).await?.pop()
            }
        };
        found.ok_or(OperatorError::NoPlayer)
    }

    async fn players_where(
        &self,
        fits: impl Fn(&ListedPlayer) -> bool,
    ) -> Result<Vec<ListedPlayer>, OperatorError> {
        let (mut found, mut after) = (Vec::new(), None);
        loop {
            let page = self.0.store.list_players(after, PAGE).await?;
            let Some(last) = page.last() else {
                return Ok(found);
            };
            after = Some(last.person.id.clone());
            found.extend(page.into_iter().filter(&fits));
        }
    }
}

#[derive(Debug, PartialEq)]
enum Mention {
    Player(PlayerId),
    Photo(String),
}

impl Mention {
    fn parse(typed: &str) -> Option<Self> {
        let typed = typed.trim().to_ascii_lowercase();
        let path = typed.split(['?', '#']).next()?;
        let last = path.trim_end_matches('/').rsplit('/').next()?;
        let is_id = |id: &str| id.len() == 32 && id.bytes().all(|it| it.is_ascii_hexdigit());
        match last.strip_suffix(".jpg") {
            Some(id) => is_id(id).then(|| Self::Photo(format!("/avatars/{last}"))),
            None => is_id(last).then(|| Self::Player(last.to_owned().into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_or_a_pasted_address_names_a_player_and_a_name_does_not() {
        let id = "0123456789abcdef0123456789abcdef";
        for typed in [
            format!(" {} \r\n", id.to_uppercase()),
            format!("https://play.example.org/players/{id}/?from=chat#top"),
        ] {
            let player = Mention::Player(id.to_owned().into());
            assert_eq!(Mention::parse(&typed), Some(player));
        }
        let photo = format!("/avatars/{id}.jpg");
        let pasted = Mention::parse(&format!("http://[::1]:8080{photo}"));
        assert_eq!(pasted, Some(Mention::Photo(photo)));
        for typed in ["", "Ana", "ana.jpg", &id[1..]] {
            assert_eq!(Mention::parse(typed), None);
        }
    }
}
