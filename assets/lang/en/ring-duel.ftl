### The names of the characters, places and things in this game are borrowed. They are written in this file alone.

ring-duel-title = Ring Duel
ring-duel-pitch = Ten cards each. One of you must destroy the Ring, and the other must find Frodo first.
ring-duel-bot-easy = Plays what it can afford
ring-duel-bot-normal = Weighs every trade
ring-duel-workshop = Deck builder
ring-duel-workshop-hint = Make, save and share decks

duel-frodo = Frodo
duel-the-ring = the Ring
duel-side = Side
duel-side-fellowship = The Fellowship
duel-side-sauron = Sauron’s army

## Cards

duel-card-gandalf = Gandalf
duel-card-galadriel = Galadriel
duel-card-elrond = Elrond
duel-card-aragorn = Aragorn
duel-card-boromir = Boromir
duel-card-eomer = Éomer
duel-card-faramir = Faramir
duel-card-eowyn = Éowyn
duel-card-theoden = Théoden
duel-card-arwen = Arwen
duel-card-treebeard = Treebeard
duel-card-bilbo = Bilbo
duel-card-legolas = Legolas
duel-card-haldir = Haldir
duel-card-gimli = Gimli
duel-card-sam = Sam
duel-card-merry = Merry
duel-card-pippin = Pippin
duel-card-gollum = Gollum
duel-card-sauron = Sauron
duel-card-witch-king = Witch-king
duel-card-balrog = Balrog
duel-card-berserker = Berserker
duel-card-nazgul = Nazgûl
duel-card-troll = Troll
duel-card-gorbag = Gorbag
duel-card-mumakil = Mûmakil
duel-card-olog-hai = Olog-hai
duel-card-mouth-of-sauron = Mouth of Sauron
duel-card-khamul = Khamûl
duel-card-gothmog = Gothmog
duel-card-grishnakh = Grishnákh
duel-card-orc-warrior = Orc Warrior
duel-card-orc-archer = Orc Archer
duel-card-orc-captain = Orc Captain
duel-card-orc-scout = Orc Scout
duel-card-haradrim = Haradrim
duel-card-corsair = Corsair
duel-card-easterling = Easterling
duel-card-mordor-rat = Mordor Rat
duel-card-flames-of-mount-doom = Flames of Mount Doom
duel-card-light-of-earendil = Light of Eärendil
duel-card-charge = Charge
duel-card-healing = Healing
duel-card-valour = Valour
duel-card-wisdom = Wisdom
duel-card-darkness = Darkness
duel-card-morgul-blade = Morgul Blade
duel-card-black-breath = Black Breath
duel-card-call-of-mordor = Call of Mordor
duel-card-ring-of-power = Ring of Power
duel-card-orc = Orc
duel-card-ranger = Ranger
duel-card-orc-guard = Orc Guard
duel-card-ranger-guard = Ranger Guard

## Card text. An id names the effect, whom it reaches, and how long it lasts if not for good.

duel-effect-damage-enemy = { $amount } damage to an enemy creature.
duel-effect-damage-enemies = { $amount } damage to every enemy creature.
duel-effect-heal-own = Heal your creatures by { $amount }.
duel-effect-heal-frodo = Heal { duel-frodo } by { $amount }.
duel-effect-heal-creature-or-frodo = Heal a creature or { duel-frodo } by { $amount }.
duel-effect-draw =
    { $cards ->
        [one] Draw a card.
       *[other] Draw { $cards } cards.
    }
duel-effect-draw-cheap =
    { $cards ->
        [one] Draw a card. It costs { $discount } less.
       *[other] Draw { $cards } cards. They cost { $discount } less.
    }
duel-effect-summon-orc =
    { $count ->
        [1] Summon a { $attack }/{ $life } Orc.
        [2] Summon two { $attack }/{ $life } Orcs.
       *[other] Summon { $count } Orcs, each { $attack }/{ $life }.
    }
duel-effect-summon-ranger =
    { $count ->
        [1] Summon a { $attack }/{ $life } Ranger.
       *[other] Summon { $count } Rangers, each { $attack }/{ $life }.
    }
duel-effect-strengthen-own = +{ $attack } attack to your creatures.
duel-effect-strengthen-own-this-turn = +{ $attack } attack to your creatures this turn.
duel-effect-toughen-own = +{ $life } life to your creatures.
duel-effect-weaken-enemy = −{ $attack } attack to an enemy creature.
duel-effect-weaken-enemies = −{ $attack } attack to every enemy creature.
duel-effect-weaken-enemies-enemy-turns =
    { $turns ->
        [one] −{ $attack } attack to every enemy creature for the enemy’s next turn.
       *[other] −{ $attack } attack to every enemy creature for the enemy’s next { $turns } turns.
    }
duel-effect-return-enemy = Return an enemy creature to hand.
duel-effect-double-creature = Double the attack of a creature.
duel-effect-destroy-ring = Destroys an unwarded Ring.
duel-kind-token = Token
duel-kind-creature-normal = Normal creature
duel-kind-creature-rare = Rare creature
duel-kind-creature-legendary = Legendary creature
duel-kind-spell-normal = Normal spell
duel-kind-spell-rare = Rare spell
duel-kind-spell-legendary = Legendary spell
# For a screen reader. $kind is one of the seven above.
duel-spoken-creature = { $name }, { $kind }, { $cost } gold, attack { $attack }, life { $life }.
duel-spoken-spell = { $name }, { $kind }, { $cost } gold.
duel-unplayable = It cannot be played now.

## Decks

duel-starter-company = The Company
duel-starter-company-hint = A little of everything. Start here.
duel-starter-riders = The Riders
duel-starter-riders-hint = Hits first, and keeps hitting.
duel-starter-wardens = The Wardens
duel-starter-wardens-hint = Hard to kill, and patient.
duel-starter-horde = The Horde
duel-starter-horde-hint = More orcs than they can block. Start here.
duel-starter-wraiths = The Wraiths
duel-starter-wraiths-hint = Strips { duel-frodo } of his guards.
duel-starter-monsters = The Monsters
duel-starter-monsters-hint = Slow, and then enormous.
duel-your-decks = Your decks
duel-starter-decks = Starter decks
duel-new-deck = New deck
duel-new-deck-name = My deck
duel-imported-name = A friend’s deck
duel-deck-name = The deck’s name
duel-unfinished = Unfinished: { $count } of { $size } cards
duel-facts = Total value { $value }
duel-facts-no-flames = Total value { $value } · cannot destroy { duel-the-ring }
duel-pool = Cards to add
duel-in-this-deck = In this deck
duel-remove-card = Take out { $card }
duel-deck-count = The deck has { $count } of { $size } cards.
duel-copies-in-deck = Copies in this deck: { $count }.
duel-unaddable = It cannot be added.
duel-tally-cards = Cards
duel-tally-rare = Rare
duel-tally-legendary = Legendary
duel-tally-value = Value
duel-curve = Cost curve
duel-curve-bar = Cost { $cost }: { $count }
duel-no-flames = Without { duel-card-flames-of-mount-doom }, you cannot destroy { duel-the-ring }.
duel-limit-full = A deck holds at most { $most } cards. Tap one above to take it out.
duel-limit-legendary = A deck holds at most { $most } legendary card.
duel-limit-rare = A deck holds at most { $most } rare cards.
duel-limit-copies = A deck holds at most { $most } copies of a card.
duel-limit-pool = A deck holds only its own side’s cards.
duel-delete = Delete this deck
duel-delete-title = Delete this deck?
duel-delete-action = Delete
duel-share = Share this deck
duel-share-hint = A friend enters this code in their deck builder.
duel-code = Deck code
duel-copy-code = Copy code
duel-import = Enter a code
duel-import-action = Add this deck
duel-code-not-found = There is no deck code in that. One starts with RD1.
duel-code-short = That code is cut short. Copy the whole of it.
duel-code-damaged = That code has a mistake in it. Check each letter.
duel-code-newer = That code is from a newer Parlour. Update to use it.
duel-decks-unsaved = Your deck could not be saved: { $cause }
duel-decks-unreadable = Your saved decks cannot be read. Saving a new one keeps them aside, as decks.unreadable.json.

## The lobby

duel-refill-rules = Refill rules
duel-purse-rules = Purse rules
duel-sides-by-lot = Sides by lot
duel-fellowship-is = { duel-side-fellowship }: { $name }
duel-who-is-fellowship = Who leads the Fellowship
duel-gold-option = Gold
duel-refill = Refill
duel-refill-hint = You have 5 gold on your first turn, 6 on your second, and so on.
duel-purse = Purse
duel-purse-hint = You start with 5 gold and gain 1 a turn. What you spend is gone.

## How to play

duel-rules-fellowship = The Fellowship wins by attacking { duel-the-ring } until its ward is 0, and then casting { duel-card-flames-of-mount-doom }.
duel-rules-sauron = Sauron wins by killing { duel-frodo }, who can be attacked only while the Fellowship has no creature in play.
duel-rules-life = Or take your rival’s { $life } life. From turn { $turn } on, you each lose more of it every turn.
duel-rules-turn = Each turn, draw a card if you hold fewer than { $hand }, then play what you can afford, up to { $row } creatures in play. { $gold }
duel-rules-attack = Then attack, with any creature that did not just arrive. One that attacks cannot block on your rival’s next turn.
duel-rules-block = Each attacker can have one blocker. They hit each other at once, and damage lasts. A skull shows who would die.
duel-rules-look = Tap or drag to play. Tap an attacker or a blocker again to take it back. Hold any card to read it.
duel-rules-keys = With a keyboard, Tab moves and Enter chooses. Press I on a card to read it.

## Choosing a deck

duel-you-lead = You lead
duel-aim-fellowship = Wear away { duel-the-ring }’s ward, then cast { duel-card-flames-of-mount-doom }.
duel-aim-sauron = Clear away { duel-frodo }’s guards, then kill him.
duel-choose-deck = Choose a deck
duel-build = Build
duel-play-deck = Play this deck
duel-prompt-choosing = { $name } is choosing a deck…

## The table

duel-turn = Turn { $number }
duel-your-turn = Your turn
duel-step-summon = Summon
duel-step-attack = Attack
duel-step-block = Block
duel-own-creatures = Your creatures
duel-their-creatures = { $name }’s creatures
duel-table = The table
# Stands in for the name of a creature that fell before this device joined.
duel-some-creature = a creature
# A creature for a screen reader. $standing is the next four sentences, as they apply.
duel-unit = { $name }. { $standing }
duel-standing = Attack { $attack }, life { $life } of { $most }.
duel-passing = Its attack is changed for now.
duel-tired = Too tired to block.
duel-fresh = Just arrived.
duel-attacking = Attacking { $target }.
duel-attacking-ring = Attacking the Ring.
duel-blocking = Blocking { $attacker }.
duel-blocked-by = Blocked by { $blocker }.
duel-would-die = Would die.
duel-frodo-exposed = { duel-frodo }, life { $life }, unprotected
duel-frodo-guarded = { duel-frodo }, life { $life }, protected
duel-ring-label = The Ring, ward { $ward }
duel-player-label = { $name }, life { $life }
duel-threatened = { $label }, would take { $amount }
duel-gold = { $gold } gold
duel-in-deck = { $count } in deck
duel-holdings = { $name }: { $gold } gold, { $hand } in hand, { $deck } in deck, { $discards } discarded
duel-discards = Discards
duel-counts = { $hand } in hand, { $deck } in deck, { $discards } discarded.
duel-boost = { $attack }/{ $life }

duel-card-and-text = { $card }: { $text }
duel-summon = Summon for { $cost }
duel-cast = Cast for { $cost }
duel-discard = Discard it
duel-pick-target = Tap a target
duel-needs-gold = Needs { $cost } gold
duel-no-target = No target
duel-row-full = No room
duel-to-attack = To attack
duel-end-turn = End turn
duel-attack-target = Hit { $target }
duel-attack-ring = Hit the Ring
duel-attack-with = Attack with { $count }
duel-block-with =
    { $count ->
        [0] Don’t block
       *[other] Block with { $count }
    }

duel-prompt-summon = Summon a creature, or cast a spell.
duel-prompt-spent = Nothing more that you can play.
duel-prompt-attack = Tap a creature to attack with it.
duel-prompt-more = Add another, or tap one to take it back.
duel-prompt-target = Whom does it attack?
duel-prompt-block = Tap a creature to block with it.
duel-prompt-lethal = Block, or you lose!
duel-prompt-which = Tap the attacker to block.
duel-prompt-blocking = { $name } is choosing blockers…
duel-prompt-discard = Too many cards. Discard one.

## What happened

duel-log-starter = The first turn falls to { $name }.
duel-log-own-turn = Your turn, with { $gold } gold.
duel-log-turn = { $name }’s turn, with { $gold } gold.
duel-log-played = { $actor } played { $card }.
duel-log-aimed = { $actor } played { $card } on { $target }.
duel-log-token = { $card } joined the fight.
duel-log-hit = { $by } hit { $target } for { $amount }.
duel-log-hit-ring = { $by } hit the Ring for { $amount }.
duel-log-damaged = { $target } took { $amount }.
duel-log-healed = { $target } regained { $amount }.
duel-log-boosted = { $target } got { $change }.
duel-log-destroyed = { $card } fell.
duel-log-returned = { $card } went back to hand.
duel-log-vanished = { $card } vanished.
duel-log-wearied = The long road cost { $name } { $amount } life.
duel-log-discarded = { $actor } discarded { $card }.
duel-end-frodo = { duel-frodo } has fallen.
duel-end-ring = The Ring is destroyed!
duel-end-sauron-spent = Sauron is spent, and drops { duel-the-ring } into the fire.
duel-end-fellowship-spent = Nobody is left to protect { duel-frodo }, and he falls.
duel-end-surrender = One side has surrendered.

## For a screen reader: what the table only shows

duel-say-drew = You drew { $card }.
duel-say-attack = { $attacker } attacks { $target }.
duel-say-attack-ring = { $attacker } attacks the Ring.
duel-say-block = { $blocker } blocks { $attacker }.
duel-say-took-back = { $creature } stands down.

## A beginner's tips

duel-tip-deck = You start with five of these ten cards. Spent cards are shuffled back when the deck runs out.
duel-tip-summon = You have { $gold } gold, and a card’s cost is in its corner. Choose a dim card to see why it cannot be played.
duel-tip-gold = It costs { $cost } gold, and you have only { $gold }.
duel-tip-row-full = You already have { $most } creatures in play, which is the most allowed.
duel-tip-no-target = This spell needs a target, and there is none in play that it can reach.
duel-tip-aim = Choose a target with a dashed ring. This card cannot reach the others.
duel-tip-creature = It can block at once, and attack from your next turn. Its attack is on the left, and its life on the right.
duel-tip-spell = A spell works once, and goes to your discards.
duel-tip-flames-early = The Ring still has a ward of { $ward }, so this would burn creatures but not win.
duel-tip-flames-win = The ward is gone: casting this wins the game.
duel-tip-too-late = Cards are played only at the start of your own turn, before you attack.
duel-tip-attack = A creature that attacks cannot block on your rival’s next turn.
duel-tip-fresh =
    { $count ->
        [one] { $names } has just arrived, and cannot attack yet.
       *[other] { $names } have just arrived, and cannot attack yet.
    }
duel-tip-ward = Hit the Ring to wear its ward down, or your rival to take their life.
duel-tip-ward-gone = The Ring has no ward left to hit: only { duel-card-flames-of-mount-doom } can destroy it.
duel-tip-frodo-exposed = { duel-frodo } is unprotected: take his life to win.
duel-tip-frodo-guarded = { duel-frodo } cannot be attacked while his side has a creature in play.
duel-tip-no-creatures = Creatures cannot be attacked.
duel-tip-block = A blocker takes the hit, and hits back.
duel-tip-tired =
    { $count ->
        [one] { $names } attacked last turn, and cannot block.
       *[other] { $names } attacked last turn, and cannot block.
    }
duel-tip-which = Each attacker can have one blocker. A skull will show who would die.
duel-tip-discard = You may end your turn with at most { $most } cards.

## The guided first game. Each step must fit about four lines on a phone.

duel-lesson-ring = You lead the Fellowship. To win, wear the Ring’s ward down from 7 to 0, then cast { duel-card-flames-of-mount-doom }.
duel-lesson-frodo = Your rival wins by killing { duel-frodo }. He is safe while you have a creature in play, and you have none yet.
duel-lesson-summon = You have 5 gold, and each card’s cost is in its corner. Choose { duel-card-sam }, and summon him for 3.
duel-lesson-spend = Gold does not keep, so summon { duel-card-merry } with the last 2. New creatures cannot attack yet, so your turn will end.
duel-lesson-block = An orc attacks you for 4. { duel-card-sam } has 6 life, so he can take it and hit back. Block with him, then confirm.
duel-lesson-ability = Wounds last. You get one more gold each turn: summon { duel-card-eomer }, who gives your creatures +2 attack this turn.
duel-lesson-attack = The orc is too tired to block. Send { duel-card-sam } and then { duel-card-merry } at the Ring, and confirm: 4 and 4 break its ward.
duel-lesson-tired = Attackers are too tired to block, but { duel-card-eomer } stayed back. Block with him: a skull shows who would die.
duel-lesson-flames = The ward is gone. Cast { duel-card-flames-of-mount-doom } to destroy the Ring.
duel-lesson-end = That is the game: summon, attack and block. Either side also wins by taking all of its rival’s life.
