//! The player's account on the server they are visiting.
