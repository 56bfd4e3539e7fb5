ghost-dungeon-title = Ghost Dungeon
ghost-dungeon-pitch = One small ghost, five floors down, and a deck of bad surprises. It waits while you play with friends.
ghost-dungeon-bot-easy = Plays every card in order
ghost-dungeon-bot-normal = Plans its fights
ghost-dungeon-workshop = To the camp
ghost-dungeon-workshop-hint = Your hero, deck and market
ghost-plain-descent = One descent
ghost-starting-hero = With the starting hero. Friends can watch.

## How to play

ghost-rules-goal = Go down five floors. A boss guards each flight of stairs, and stairs lead only down.
ghost-rules-walking = Tap where to go, hold and drag, or use the arrow keys. The brass button, or E, does the nearest thing.
ghost-rules-enemies = Enemies chase you when you come near. Face them: one that catches you from behind strikes first.
ghost-rules-fight = Cards cost nothing. Play as many as you like, then the enemies play what they show, and you draw back up to four.
ghost-rules-timing = Order and timing matter: some cards feed the next, and some grow while you hold them. Hold a card or an enemy to read it. From turn { $turn }, enemies grow stronger.
ghost-rules-deck = A deck has 15 to 20 cards, at most two of a kind, and none above your Skill. Change it any time outside a fight.
ghost-rules-defeat = If you fall, you lose what you found on the way down, but never experience. A Homeward Thread takes you back with everything.

## The hero

ghost-hero = Your ghost
ghost-life = Life { $life } of { $most }
ghost-coins = { $count ->
    [1] 1 coin
   *[other] { $count } coins
}
ghost-keys = { $count ->
    [1] 1 key
   *[other] { $count } keys
}
ghost-level-and-skill = Level { $level } · Skill { $skill }
ghost-to-next-level = { $count } experience to the next level

## The camp

ghost-camp = The camp
ghost-descend = Descend
ghost-record = { $descents ->
    [0] The dungeon waits. Stop whenever you like.
   *[other] { $wins ->
        [0] Your deepest so far is floor { $deepest } of 5.
        [1] You have conquered the dungeon once.
       *[other] You have conquered the dungeon { $wins } times.
    }
}
ghost-home = Home (your place is kept)
ghost-give-up = Give up the descent
ghost-give-up-title = Give up?
ghost-to-friends = Back to room { $code }
ghost-friends-started = Your friends’ game has started.

## Exploring

ghost-floor-and-rooms = { $rooms ->
    [1] Floor { $floor } · 1 room found
   *[other] Floor { $floor } · { $rooms } rooms found
}
ghost-map = Map
ghost-places = Places
ghost-steps-away = { $count ->
    [0] Here
    [1] 1 step
   *[other] { $count } steps
}
ghost-needs-key = Needs a Key
ghost-needs-permit = Needs a Permit
ghost-locked = Locked
ghost-vault = Vault
ghost-charm-dexterity = Hand of 5
ghost-charm-repellent = Repellent: up to { $steps } steps
ghost-charm-lure = Luring: { $enemy }
ghost-go-there = Go there
ghost-go-pick-up = Pick up { $thing }
ghost-go-chest = Open the chest
ghost-go-door = Open the door
ghost-go-unlock = Unlock the door
ghost-go-vault = Open the vault
ghost-go-merchant = Visit the merchant
ghost-go-anvil = Use the anvil
ghost-go-stairs = Take the stairs
ghost-go-enemy = Fight the shadow
ghost-go-enemies = Fight the shadows
ghost-go-guardian = Face the boss
ghost-picked-up = Found: { $thing }.
ghost-line-watching = You are watching.
ghost-line-first-step = Tap where to go, or hold and drag.
ghost-line-chased = It has seen you. Don’t turn your back!
ghost-line-no-key = Locked, and you have no key.
ghost-line-no-permit = The vault opens only for a Permit.
ghost-line-drink = You are fading. There is a potion in your bag.
ghost-line-escape = You are fading. Your Homeward Thread would save your finds.
ghost-line-enemy = Something waits in the gloom.
ghost-line-enemies = Several things wait in the gloom.
ghost-line-guardian = The boss guards the stairs. Go in ready.
ghost-line-stairs = The stairs lead only down.
ghost-line-last-stairs = One last flight, and the dungeon is yours.
ghost-line-chest = Nobody has opened that chest.
ghost-line-lying = Something glints on the floor.
ghost-line-locked = It will cost a key to see what is inside.
ghost-line-vault = Your Permit would open the vault.
ghost-line-vault-opened = The seal breaks. Help yourself.
ghost-line-door = Who knows what is behind the door?
ghost-line-quiet = All is quiet.

## Fights

ghost-floor-and-turn = Floor { $floor } · turn { $turn }
ghost-enemies = Enemies
ghost-foe = { $name }, life { $life } of { $most }.
ghost-ambush = Ambush!
ghost-end-turn = End turn
ghost-play = Play { $card }
ghost-choose-card = Choose a card
ghost-enemies-play = Wait…
ghost-first-turn = Cards are free. Play as many as you like.
ghost-second-fight = Tap an enemy to read what it will play.
ghost-incoming = { $damage ->
    [0] No damage is coming.
   *[other] { $damage } damage is coming.
}
ghost-impatient = They lose patience, and grow stronger each turn.
ghost-exiled = { $card } is exiled for this fight.
ghost-joins = { $enemy } joins the fight.
ghost-blocked = Blocked
# The figure on a card in the hand.
ghost-forecast = Would take { $damage }.
ghost-held-for = Turns held: { $turns }
ghost-intent-attack = Attack
ghost-intent-drain = Drain
ghost-intent-shield = Shield
ghost-intent-summon = Summon
ghost-intent-web = Web
ghost-intent-rage = Rage
ghost-will-play = Next: { $card }
ghost-weak-to = { $element ->
    [fire] Takes double from fire.
    [water] Takes double from water.
   *[light] Takes double from light.
}
ghost-armour = Armour: takes { $amount } less from each hit.
ghost-rank-normal = Enemy
ghost-rank-mini-boss = Mini-boss
ghost-rank-boss = Boss
ghost-trick-retinue = He takes half of each hit while a servant stands.
ghost-trick-splits = At half her life she sheds two slimes.
ghost-trick-shushes = The last card you play each turn is exiled.
ghost-trick-heat = After { $cards } cards in a turn, each one scorches you for { $damage }.
ghost-trick-mirror = While her mirror is up, half of each hit comes back at you.
ghost-piles = Your cards: { $count } to draw
ghost-your-cards = Your cards
ghost-piles-hint = A draw stops where the deck ends. The next one shuffles the discards first.
ghost-pile-deck = To draw
ghost-pile-played = Played this turn
ghost-pile-discards = Discards
ghost-pile-exiled = Out for this fight

## Read out to a screen reader. $enemy and $card are names, unless a comment says otherwise.

ghost-told-arrived = Floor { $floor }: { $name }.
ghost-told-door = The door opens.
ghost-told-fight = A fight begins. Enemies: { $enemies }.
ghost-told-ambush = Ambush! These enemies strike first: { $enemies }.
ghost-told-turn = Turn { $turn }.
ghost-told-drew = You draw { $cards }.
ghost-told-played = You play { $card }.
# $card is what the card does, in whole sentences.
ghost-told-enemy-plays = { $enemy } plays: { $card }
ghost-told-enemy-stunned = { $enemy } is stunned, and plays no card.
ghost-told-hurt = { $amount ->
    [0] Your shield blocks the hit.
   *[other] You lose { $amount } life, and have { $life } left.
}
ghost-told-enemy-hurt = { $amount ->
    [0] { $enemy } blocks the hit.
   *[other] { $enemy } loses { $amount } life, and has { $life } left.
}
ghost-told-enemy-falls = { $enemy } falls.
ghost-told-healed = You heal { $amount }, and have { $life } life.
ghost-told-enemy-healed = { $enemy } heals { $amount }, and has { $life } life.
ghost-told-shielded = Your shield is { $shield }.
# $effect is a sentence such as “Burn 2 for 3 turns.”
ghost-told-affected = On you: { $effect }
ghost-told-enemy-affected = On { $enemy }: { $effect }

## A beginner’s tips

ghost-tip-explore = The brass button does the nearest thing. The map lists every place that you can walk to.
ghost-tip-enemy = Walk into an enemy to strike first. If it catches you from behind, it does.
ghost-tip-lock = A key opens any one lock. Locks hide treasure and short cuts, never the only way on.
ghost-tip-vault = A vault holds the best finds. It takes a Permit; a key will not do.
ghost-tip-fading = If you fall, you lose this descent’s finds. Open the bag to heal, or to go home with them.
ghost-tip-guardian = You cannot flee a fight or drink in one. Heal and sort your deck before the boss.
ghost-tip-stairs = There is no way back up. Visit the merchant and the anvil first, if you need them.
ghost-tip-finds = A card that you find does nothing until you add it to your deck.
ghost-tip-incoming = When your turn ends, the enemies hit for { $damage }. Shield yourself, or finish an attacker first.
ghost-tip-covered = Your shield covers all that is coming. Cards that you keep stay in your hand.
ghost-tip-safe = Nobody attacks this turn, so a shield would be wasted. Cards that you keep stay in your hand.
ghost-tip-on-you = This card is played on yourself.
ghost-tip-no-damage = { $enemy } loses no life to this just now.
ghost-tip-finishes = { $enemy } would fall to this card.
ghost-tip-damage = { $enemy } would take { $damage } from this card.
ghost-tip-skill = Each level raises your Skill by one. Fights and new floors give the experience.
ghost-tip-deck-full = A deck holds at most 20 cards. Take one out first.
ghost-tip-deck-short = A deck needs at least 15 cards, so the new one goes in before the old one comes out.
ghost-tip-copies = A deck holds at most two of a kind. The market buys the rest.
ghost-tip-coins = Coins come from fights and chests, and from selling what you do not use.
ghost-tip-ingredients = Only spare things count: not those in your deck, or worn.

## The lesson

ghost-lesson-walk = You are a ghost, with five floors to conquer. Tap the floor to walk, or use the arrow keys.
ghost-lesson-door = The brass button always does the nearest thing. Use it to open the door.
ghost-lesson-enemy = That shadow is an enemy. Walk into it, so that you strike first.
ghost-lesson-card = The skeleton shows its next move: an attack for 4. Veil shields just that much. Tap it, then tap it again.
ghost-lesson-turn = Cards are free. Play your attacks, keep Soul Sucker until you are hurt, and end your turn.
ghost-lesson-finish = You draw back up to four cards each turn. Finish the fight.
ghost-lesson-chest = Fights give experience, and chests give coins and cards. Open this chest.
ghost-lesson-deck = Cards that you find go in through the deck button. Potions are in the bag beside it.
ghost-lesson-farewell = Beat each floor’s boss to take its stairs. If you fall, you lose your finds but keep your experience. Your own ghost waits in the camp.

## Spoils and endings

ghost-victory = Victory
ghost-in-the-chest = In the chest
ghost-deeper = Deeper than ever
ghost-experience-gained = { $count } experience
ghost-levelled-up = Level { $level }! Your life and Skill rise.
ghost-go-on = Go on
ghost-won = The dungeon is yours!
ghost-escaped = Home safe
ghost-defeated = You fade away
ghost-gave-up = Back to the surface
ghost-finds-kept = You keep all that you found, except keys and permits.
ghost-finds-lost = What you found on this descent is lost. You keep your experience, and the deck that you set out with.
ghost-figure-depth = Floor reached
ghost-figure-fights = Fights won
ghost-figure-experience = Experience
ghost-figure-score = Score
ghost-to-camp = Back to camp

## What cards do

# These stand on small cards, several in a row, so each is as short as it can be.
# $amount is a figure in bold, such as 4 or 2 × 5.

ghost-deal = { $element ->
    [fire] Deal { $amount } fire.
    [water] Deal { $amount } water.
    [light] Deal { $amount } light.
   *[none] Deal { $amount }.
}
ghost-deal-all = { $element ->
    [fire] Deal { $amount } fire to all.
    [water] Deal { $amount } water to all.
    [light] Deal { $amount } light to all.
   *[none] Deal { $amount } to all.
}
ghost-heal = Heal { $amount }.
ghost-heal-per-burning-enemies = Heal { $amount } per burning enemy.
ghost-shield = Shield { $amount }.
ghost-shield-per-attackers = Shield { $amount } per attacker.
ghost-shield-per-burning-enemies = Shield { $amount } per burning enemy.
ghost-shield-per-cards-played = Shield { $amount } per card played.
ghost-shield-per-turns-held = Shield { $amount } per turn held.
ghost-more-per-cards-played = +{ $amount } per card played.
ghost-more-per-turns-held = +{ $amount } per turn held.
ghost-more-per-last-card = +{ $amount } if your last card.
ghost-more-per-target-burning = +{ $amount } if it burns.
ghost-more-per-target-wounded = +{ $amount } if it is half dead.
ghost-more-per-target-attacks = +{ $amount } if it will attack.
ghost-more-per-target-rests = +{ $amount } unless it will attack.
ghost-plus-shield = Plus your shield.
ghost-plus-attack = Deal what it would deal you.
# $status is one of the keywords below, such as Burn.
ghost-lasting = { $turns ->
    [1] { $status } { $amount } for 1 turn.
   *[other] { $status } { $amount } for { $turns } turns.
}
ghost-lasting-plain = { $turns ->
    [1] { $status } for 1 turn.
   *[other] { $status } for { $turns } turns.
}
ghost-lasting-on-you = { $turns ->
    [1] You: { $status } { $amount } for 1 turn.
   *[other] You: { $status } { $amount } for { $turns } turns.
}
ghost-cost = Lose { $amount } life.
ghost-draw = Draw { $amount }.
ghost-feed = Your next attack hits for +{ $amount }.
ghost-echo = Your next card happens twice.
ghost-stoke-hotter = Its burns deal +{ $amount }.
ghost-stoke-longer = Its burns last +{ $turns } turns.
ghost-stoke = Its burns deal +{ $amount } and last +{ $turns } turns.
ghost-detonate = End its burns: deal double what was left.
ghost-spread = Its burns spread.
ghost-cleanse = End your ailments.
ghost-strip = First end its shield and boons.
ghost-exile-first = Exile your leftmost card.
ghost-pierces = Ignores shield and armour.
ghost-one-use = Once a fight.
ghost-drains = Deal { $amount }, and heal by the life taken.
ghost-rages = Its attacks deal +{ $amount } from now on.
ghost-summons = Summon: { $enemy }.
ghost-webs = Put a Cobweb on your deck.
ghost-status-burn = Burn
ghost-status-poison = Poison
ghost-status-weak = Weak
ghost-status-exposed = Exposed
ghost-status-stun = Stun
ghost-status-mend = Mend
ghost-status-ward = Ward
ghost-status-might = Might
ghost-status-thorns = Thorns
ghost-status-mirror = Mirror
ghost-means-burn = Burn: fire damage each turn, past any shield.
ghost-means-poison = Poison: damage each turn, past any shield.
ghost-means-weak = Weak: deals that much less with each hit.
ghost-means-exposed = Exposed: takes that much more from each hit.
ghost-means-stun = Stun: plays no card.
ghost-means-mend = Mend: heals that much each turn.
ghost-means-ward = Ward: that much shield each turn.
ghost-means-might = Might: deals that much more with each hit.
ghost-means-thorns = Thorns: each hit on its bearer hurts the attacker.
ghost-means-mirror = Mirror: half of each hit comes back.
ghost-means-shield = A shield takes damage first, until its bearer’s next turn.
ghost-means-held = Unplayed cards stay in hand. Up to { $most } turns count.
ghost-means-exile = An exiled card stays out until the fight ends.

## What equipment and items do

ghost-perk-life = Life +{ $amount }.
ghost-perk-opening = A turn’s first card hits for +{ $amount }.
ghost-perk-flurry = From a turn’s fourth card on, hit for +{ $amount }.
ghost-perk-patience = Cards held from an earlier turn hit for +{ $amount }.
ghost-perk-burn = Your burns deal +{ $amount }.
ghost-perk-shield = Shield { $amount } each turn.
ghost-perk-thorns = Whoever hits you takes { $amount }.
ghost-perk-first-draw = { $count ->
    [1] Your first hand has { $amount } more card.
   *[other] Your first hand has { $amount } more cards.
}
ghost-perk-rest = Heal { $amount } after each fight.
ghost-perk-greed = Find { $amount }% more coins.
ghost-perk-wary = You are never ambushed.
ghost-perk-card = Adds { $card } to your deck.
ghost-item-dexterity = A hand of five in the next fight.
ghost-item-escape = Ends the descent. You return to camp with all that you found.
ghost-item-repel = Enemies keep away for { $steps } steps.
ghost-item-lure = Makes one kind of enemy more likely on this floor.
ghost-item-key = Opens one locked door. Lost on leaving the dungeon.
ghost-item-permit = Opens one vault. Lost on leaving the dungeon.
ghost-item-material = For the forge.
ghost-school-plain = Card
ghost-school-ember = Ember
ghost-school-poltergeist = Poltergeist
ghost-school-vigil = Vigil
ghost-slot-weapon = Weapon
ghost-slot-cloak = Cloak
ghost-slot-charm = Charm
ghost-kind-consumable = Consumable
ghost-kind-exploration = Exploration
ghost-kind-material = Material
ghost-kind-and-skill = { $kind } · Skill { $skill }

## The deck and the bag

ghost-deck = Deck
ghost-cards = Cards
ghost-equipment = Equipment
ghost-collection = Collection
ghost-deck-count = Deck · { $count } of { $most }
ghost-nothing-spare = Nothing to spare yet. Chests, fights and the market have more.
ghost-extra-cards = From equipment: { $cards }
ghost-deck-hint = 15 to 20 cards, two of a kind at most, up to Skill { $skill }. Tap one.
ghost-equipment-hint = One weapon, one cloak and one charm.
ghost-add = Add to deck
ghost-remove = Take out of deck
ghost-equip = Equip
ghost-unequip = Take off
ghost-in-deck = In deck
ghost-worn = Worn
ghost-needs-skill = Needs Skill { $skill }
ghost-deck-full = The deck is full
ghost-deck-short = Add another card first
ghost-deck-copies = Two in the deck already
ghost-none-spare = None to spare
ghost-not-here = Not here
ghost-bag = Bag
ghost-consumables = Consumables
ghost-exploration-items = For exploring
ghost-materials = Materials
ghost-bag-empty = Your bag is empty.
ghost-bag-hint = Tap something to read it or use it.
ghost-bag-full = You can carry no more
ghost-use = Use { $thing }
ghost-lure = Lure: { $enemy }
ghost-use-below = For use in the dungeon
ghost-life-full = Your life is full
ghost-not-now = Not now

## The market and the forge

ghost-market = Market
ghost-buy = Buy
ghost-sell = Sell
ghost-specials = Specials
ghost-supplies = Supplies
ghost-basics = Basic cards
ghost-to-spare = To spare
ghost-buy-hint = There is only one of each special.
ghost-sell-hint = The market buys anything that you are not using.
ghost-buy-for = Buy for { $count }
ghost-sell-for = Sell for { $count }
ghost-sold-out = Sold out
ghost-coins-short = { $count ->
    [1] 1 coin short
   *[other] { $count } coins short
}
ghost-you-have = { $count ->
    [0] You have none.
   *[other] You have { $count }.
}
ghost-beyond-skill = Your Skill is only { $skill }, so it must wait.
ghost-forge = Forge
ghost-recipes = Recipes
ghost-copies = Copy a card
ghost-forge-hint = Materials come from chests and fights. Cards in your deck are never used up.
ghost-copies-hint = The forge can copy any card that you own.
# A name that has no plural here: use a form such as “Bone ×2” if the language needs one.
ghost-amount = { $count } { $thing }
ghost-missing = Missing { $things }
ghost-made-from = From { $things }
ghost-ingredients = Ingredients
ghost-ingredient = { $thing } { $have }/{ $need }
ghost-ingredients-missing = Ingredients are missing
ghost-forge-for = { $coins ->
    [0] Forge { $thing }
   *[other] Forge { $thing } for { $coins }
}

## The save

ghost-save-damaged = A save was damaged
# $cause is one of the sentences ghost-fault-….
ghost-save-fell-back = { $cause } It is kept aside as { $file }, and the last good one is open. At most one move is lost.
ghost-save-began-anew = { $cause } It is kept aside as { $file }. There was no good one, so this is a new ghost; the menu can import a save that you exported.
ghost-save-no-space = A save is damaged and could not be kept aside, so nothing was changed: { $cause }
ghost-fault-foreign = This is not a Ghost Dungeon save.
ghost-fault-large = This is far too large to be a Ghost Dungeon save.
ghost-fault-newer = This save is in format { $format }, which needs a newer Parlour.
ghost-fault-damaged = Part of this save is missing or has been changed.
ghost-transfer = Move your ghost
ghost-export = Export
ghost-import = Import
ghost-save-text = Your save, as text
ghost-export-hint = This holds your ghost, and any descent under way. Send it to the other device, and import it there.
ghost-copy-save = Copy as text
ghost-save-file = Save as a file
ghost-paste-save = Paste a save here
ghost-open-file = Open a file
ghost-import-text = Import this text
ghost-file-unread = That file could not be read.
ghost-bring-back = Bring back the ghost that was replaced
ghost-replace-title = Replace your ghost?
ghost-replace-text = A level { $new } ghost takes the place of your level { $old } one, which can be brought back until the next import.
ghost-replace = Replace
ghost-imported = Your ghost has arrived.

## The daily dungeon

ghost-daily = Daily dungeon
ghost-daily-hint = The same for everyone today, and ranked
ghost-daily-text = Everyone gets the same dungeon and the starting ghost. Your first descent of the day is ranked, and friends can watch it by its code.
ghost-daily-needs-server = The daily dungeon needs a server.
ghost-daily-choose-server = Choose a server
ghost-daily-day = Day
ghost-today = Today
ghost-yesterday = Yesterday
ghost-daily-ranking = Ranking
ghost-daily-loading = Fetching the ranking…
ghost-daily-nobody = Nobody has finished this one.
ghost-daily-won = Won
ghost-daily-floor = Floor { $floor }
ghost-daily-ends = { $hours ->
    [0] A new dungeon opens within the hour.
    [1] A new dungeon opens in about an hour.
   *[other] A new dungeon opens in about { $hours } hours.
}
ghost-daily-play = Play today’s dungeon
ghost-daily-practise = Play again, for practice
ghost-daily-continue = Continue your descent
ghost-daily-ranked = Ranked
ghost-daily-practice = Practice
ghost-daily-late = Too late to be ranked
ghost-room-and-standing = { $code } · { $standing }
