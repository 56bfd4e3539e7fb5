//! Signing up, in and out, and deleting a player.

use std::sync::Arc;
use std::time::Instant;

use parlour_table::protocol::{Devices, ErrorCode, Password, Refusal, Username};
use parlour_table::{Person, PlayerId};

use crate::hall::Command;
use crate::secret;
use crate::server::Services;
use crate::store::{Clash, Credentials, NewAccount, StoreError, TokenHash};
use crate::throttle::Source;

/// A player, on the device whose token a request carried.
pub struct Bearer {
    pub person: Person,
    pub token: String,
}

impl Services {
    /// `is_new` if the player and their token are not stored yet.
    pub async fn sign_up(
        &self,
        owner: &Bearer,
        is_new: bool,
        username: Username,
        password: Password,
    ) -> Result<(), Refusal> {
        check_length(&password)?;
        let account = NewAccount {
            person: owner.person.clone(),
            first_token: is_new.then(|| TokenHash::of(&owner.token)),
            username,
            password_hash: self.passwords.hash(password).await?,
        };
        let added = self.store.add_account(account, self.clock.now()).await;
        let added = added.map_err(StoreError::into_refusal)?;
        added.map_err(|clash| match clash {
            Clash::HasAccount => {
                Refusal::new(ErrorCode::HasAccount, "You have an account already.")
            }
            Clash::UsernameTaken => {
                Refusal::new(ErrorCode::UsernameTaken, "That username is taken.")
            }
        })
    }

    pub async fn sign_in(
        &self,
        source: Source,
        username: Username,
        password: Password,
    ) -> Result<Bearer, Refusal> {
        let key = username.key();
        let found = self.store.credentials_named(username).await;
        let found = found.map_err(StoreError::into_refusal)?;
        let proven = self.prove(source, key, found, password).await?;
        let token = secret::random_token();
        let signed_in = (self.store).sign_in(proven, TokenHash::of(&token), self.clock.now());
        let person = signed_in.await.map_err(StoreError::into_refusal)?;
        let person = person.ok_or_else(wrong_password)?;
        Ok(Bearer { person, token })
    }

    /// Whoever learnt the old password may be signed in, so the other devices are signed out.
    pub async fn change_password(
        self: &Arc<Self>,
        source: Source,
        caller: Bearer,
        old: Password,
        new: Password,
    ) -> Result<(), Refusal> {
        check_length(&new)?;
        let proven = self.confirm(source, &caller.person.id, old).await?;
        let proven = proven.ok_or_else(|| {
            Refusal::new(
                ErrorCode::NotFound,
                "A guest has no password. Sign up first.",
            )
        })?;
        let hash = self.passwords.hash(new).await?;
        let changing = self.between_hellos(|services| async move {
            let own = TokenHash::of(&caller.token);
            let Some(ended) = services.store.change_password(proven, hash, own).await? else {
                return Ok(false);
            };
            let _ = (services
                .hall
                .send(Command::SignedOut(caller.person.id, ended)))
            .await;
            Ok(true)
        });
        changing.await?.then_some(()).ok_or_else(wrong_password)
    }

    pub async fn sign_out(
        self: &Arc<Self>,
        caller: Bearer,
        devices: Devices,
    ) -> Result<(), Refusal> {
        let (player, own) = (caller.person.id, TokenHash::of(&caller.token));
        self.between_hellos(|services| async move {
            let ended = services
                .store
                .sign_out(player.clone(), own, devices)
                .await?;
            let _ = services.hall.send(Command::SignedOut(player, ended)).await;
            Ok(())
        })
        .await
    }

    /// A guest's `password` is ignored.
    pub async fn delete_player(
        self: &Arc<Self>,
        source: Source,
        player: PlayerId,
        password: Password,
    ) -> Result<(), Refusal> {
        self.confirm(source, &player, password).await?;
        self.between_hellos(|services| async move { services.erase(player).await })
            .await
    }

    /// Call it [between hellos](Self::between_hellos).
    pub async fn erase(&self, player: PlayerId) -> Result<(), StoreError> {
        // The rooms come first, so that none of them writes of a player who is gone.
        let rooms = self.store.rooms_mentioning(player.clone()).await?;
        let left = self.ask_hall(|stored| Command::Deleting(player.clone(), rooms, stored));
        let stuck = || StoreError::Unavailable("a player could not leave".to_owned());
        let line = left.await.ok_or_else(stuck)?;
        self.store.delete_player(player.clone()).await?;
        // Only now: an app that is told so throws its token away.
        if let Some(line) = line {
            line.sign_out();
        }
        // Another node of a cluster may have welcomed them meanwhile.
        let _ = self.hall.send(Command::SignedOut(player, Vec::new())).await;
        Ok(())
    }

    /// Checks the password of a player who has one. `None` for a guest.
    async fn confirm(
        &self,
        source: Source,
        player: &PlayerId,
        password: Password,
    ) -> Result<Option<Credentials>, Refusal> {
        let found = self.store.credentials_of(player.clone()).await;
        let Some(found) = found.map_err(StoreError::into_refusal)? else {
            return Ok(None);
        };
        let key = found.username_key.clone();
        let proven = self.prove(source, key, Some(found), password).await;
        proven.map(Some).map_err(|refusal| match refusal.code {
            ErrorCode::WrongPassword => Refusal::new(refusal.code, "That is not your password.")
                .because("not-your-password"),
            _ => refusal,
        })
    }

    /// An unknown username takes the same steps as a wrong password, and gets the same answer.
    async fn prove(
        &self,
        source: Source,
        username_key: String,
        found: Option<Credentials>,
        password: Password,
    ) -> Result<Credentials, Refusal> {
        let (wrong, guess) = (&self.throttles.wrong_passwords, (source, username_key));
        // Counted before it is tried, or guesses sent together would all pass the limit.
        let tried_at = Instant::now();
        wrong.spend(guess.clone(), tried_at)?;
        let stored = found.as_ref().map(|found| found.password_hash.clone());
        let verdict = self.passwords.verify(password, stored).await;
        if verdict != Ok(false) {
            wrong.refund(&guess, tried_at);
        }
        let is_right = verdict?;
        found.filter(|_| is_right).ok_or_else(wrong_password)
    }
}

fn check_length(password: &Password) -> Result<(), Refusal> {
    if password.has_allowed_length() {
        return Ok(());
    }
    let (least, most) = Password::LENGTH.into_inner();
    let message = format!("A password has from {least} to {most} characters.");
    Err(Refusal::new(ErrorCode::BadPassword, message))
}

fn wrong_password() -> Refusal {
    let message = "That username and password do not match.";
    Refusal::new(ErrorCode::WrongPassword, message)
}
