//! What people type, paste and scan.

use parlour_client::{Invitation, ServerAddress};
use parlour_games::ring_duel::{Deck, Side};
use parlour_table::protocol::{ClientMessage, Username};
use parlour_table::{ChatText, Day, Name, RoomCode};

use crate::{Target, owned};

/// The server's limit on a frame from a client.
const FRAME_BYTES: usize = 16 * 1024;

/// Room codes, and the other short texts: days, names, usernames and chat.
pub const CODES: Target = Target {
    name: "codes",
    run: |text| {
        let code = RoomCode::parse(text)
            .inspect(|code| assert_eq!(RoomCode::parse(code.as_str()), Ok(*code)));
        let day = text.parse().inspect(|day: &Day| {
            assert_eq!(
                Day::of(day.previous().end()),
                *day.max(&Day::of(Default::default()))
            )
        });
        let name = Name::parse(text).inspect(|name| {
            assert_eq!(Name::parse(name.as_str()).as_ref(), Ok(name));
            assert!(!name.as_str().contains(char::is_control));
        });
        if let Ok(username) = Username::parse(text) {
            let again = Username::parse(username.as_str()).map(|again| again.key());
            assert_eq!(again, Ok(username.key()));
        }
        // The client cleans a line, and then the server cleans it again.
        let line = ChatText::parse(text).inspect(|line| {
            assert_eq!(ChatText::parse(line.as_str()).as_ref(), Ok(line));
            let (text, team, nonce) = (line.as_str().to_owned(), Some(true), Some("n".repeat(40)));
            assert!(ClientMessage::Chat { text, team, nonce }.encode().len() <= FRAME_BYTES);
        });
        code.is_ok() || day.is_ok() || name.is_ok() || line.is_ok()
    },
    examples: || {
        owned([
            " k-t r w",
            "ＫＴРХ",
            "Join! https://play.example.org/j/ktrw.",
            "2027-01-15",
            "Zoe\u{301} Weiß",
            "👨\u{200d}👩\u{200d}👧 🏴\u{e0067}\u{e0062}\u{e007f} ❤\u{fe0f}",
            "\u{202e}می\u{200c}خواهم\u{2800}\u{1100}\u{1161}\u{11a8} क\u{94d}ष \u{2adc}\u{344}",
        ])
    },
};

pub const LINKS: Target = Target {
    name: "links",
    run: |text| {
        let address = text.parse().inspect(check_address);
        let invitation = Invitation::parse(text).inspect(|invitation| {
            if let Invitation::Room {
                server: Some(server),
                ..
            }
            | Invitation::Move { server, .. } = invitation
            {
                check_address(server);
            }
            for link in [invitation.web_link(), invitation.app_link()]
                .into_iter()
                .flatten()
            {
                assert_eq!(Invitation::parse(&link).as_ref(), Ok(invitation), "{link}");
            }
        });
        address.is_ok() || invitation.is_ok()
    },
    examples: || {
        owned([
            "see https://example.com/rules then (http://10.0.0.7:81/j/KTRW?from=chat)",
            "parlour://[fd00::1]:8787/j/KTRW?tls",
            "“play.example.org/j/ktrw”",
            "https://ana:x@play.example.org:443/move#0aF9",
            "küche.local:8787",
        ])
    },
};

/// A token is kept under its address, so that must read back as itself.
fn check_address(address: &ServerAddress) {
    assert_eq!(address.to_string().parse().as_ref(), Ok(address));
    assert!(address.socket_url().starts_with("ws"));
    assert!(!address.is_loopback() || (address.is_local() && address.is_secure()));
}

pub const DECK_CODES: Target = Target {
    name: "deck-codes",
    run: |text| {
        let deck = Deck::from_code(text).inspect(|deck| {
            assert!(Deck::of(deck.side(), deck.cards()).is_ok());
            let again = Deck::from_code(&deck.code()).map(|again| again.code());
            assert_eq!(again, Ok(deck.code()));
        });
        deck.is_ok()
    },
    examples: || {
        let empty = Side::ALL.map(|side| Deck::new(side).code());
        let mut examples = owned(["Third 1, card 2: rdl 2663au 93wj6b 6bjj5u!"]);
        examples.extend(empty);
        examples
    },
};
