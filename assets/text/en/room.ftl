### The screen of a player who is in a room: the lobby, the match, the results and the pages that cover them.

## Entering and leaving

room-connecting = Connecting...
# $reason is one or more whole sentences.
room-cannot-return = You could not go back to the room that you were last in. { $reason }
room-no-web-build = This game has no page to serve, so friends need the desktop game. Invite friends says how to add it.
room-map-test-tip = Esc, Start or the menu button goes back to the editor.
room-synctest-started =
    { $ticks ->
        [one] SyncTest: each tick is rolled back { $ticks } tick and checked. F3 shows it.
       *[other] SyncTest: each tick is rolled back { $ticks } ticks and checked. F3 shows it.
    }
room-synctest-passed =
    { $ticks ->
        [one] SyncTest passed: { $ticks } tick.
       *[other] SyncTest passed: { $ticks } ticks.
    }

## Buttons and notices of both the lobby and the menu

room-menu = Menu
room-players = Players
room-leave = Leave
room-leave-anyway = Leave anyway
room-leave-stops-server = Your game is the server. If you leave, nobody new can join, and friends who cannot reach each other will be cut off.
room-chat = Chat
room-take-seat = Take a seat
room-copy-invite = Copy invite
room-invite-copied = The invite is copied.
room-invite-not-copied = The browser would not copy the invite. It is in the address bar.
room-keep-map = Keep this map
room-map-kept = { $map } is kept, under Maps.

## The menu

room-menu-paused = Paused
room-menu-resume = Resume
room-menu-camp = Camp
room-menu-camp-hint = Build, trade or set out.
room-menu-restart = Start again
room-menu-settings = Settings
room-menu-controls = Controls
room-menu-watch = Watch
room-menu-team-chat = Team chat

## The lobby

room-lobby = Lobby
room-lobby-custom = Custom match
# The invite link is shown under each of these two.
room-lobby-public-room = Room { $room }.
room-lobby-private-room = Private room { $room }.
room-lobby-players-and-maps = Players and maps
room-lobby-settings = Match settings
room-lobby-name = Your name
room-lobby-name-placeholder = Type one
room-lobby-warm-up = Warm up
room-lobby-warm-up-hint = Warm up in an arena while you wait.
room-lobby-monsters = Your monsters
room-lobby-chosen-variants = Variants: { $variants }
room-lobby-map-unfit = { $map } has no points A, B and C, so Control uses another map.

## The button that starts a match

room-start = Start
room-start-ready = Ready
room-start-not-ready = Not ready
room-start-next-match = Next match
room-start-new-cup = New cup
room-start-camp = To the camp
room-start-expedition = Set out
room-start-rematch = Rematch

## What the next match is waiting for

room-status-countdown = Starting in { $seconds }...
room-status-offline = You are offline. The room will be joined again when your network is back.
room-status-server-gone = The server is gone, so nobody new can join. Trying again...
# $count is a number of players, here and below.
room-status-connecting = Connecting to { $count } more...
room-status-add-bots = A match needs two: add bots.
room-status-invite-or-add-bots = A match needs two: invite a friend, or add bots.
room-status-deadline-for-you = Waiting for you to be ready. The match starts in { $seconds } s anyway.
room-status-deadline-for-others = Waiting for { $count } more to be ready. The match starts in { $seconds } s anyway.
room-status-waiting-for-others = Waiting for { $count } more to be ready.
room-status-waiting-for-all = The match starts when everyone is ready.

## The settings of the next match

room-form-mode = Mode
room-form-teams = In teams
room-form-score = Score to win
room-form-time-limit = Time limit
room-form-no-time-limit = None
room-form-minutes = { $minutes } min
room-form-cup-hint = A run of matches with one table. After the first, everyone votes for the next.
room-form-no-cup = None
room-form-cup-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
room-form-bots = Bots
room-form-no-bots = None
room-form-fill-to = Fill to { $fighters }
room-form-bot-level = Bot level
room-form-rollback = Rollback
room-form-rollback-hint = How late a player's moves may come before they count as lagging.
room-form-ticks =
    { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }

## Picking a map

room-map = Map
room-map-preview = The map: { $map }
room-map-best-fit = Best fit
room-map-best-fit-hint = The map that suits the number of fighters. With rounds, a new one for each.
room-map-own-hint = Yours. Everyone gets it with the match.
room-map-others-hint = It comes with the match.

## Picking variants

room-variants = Variants
room-variants-locked = Only the player with the crown can change them.
room-variant-and-effect = { $variant }: { $effect }
room-variants-sets = Sets
room-variants-empty-set = None
room-variants-set-name = Name
# The name of a set that the player has not named.
room-variants-numbered-set = Set { $number }
room-variants-keep = Keep
room-variants-forget = Forget this set
room-variants-bring-back = Bring back { $set }
room-variants-bring-back-hint = The set that was last forgotten or replaced.

## The page of players

room-players-shuffle = Shuffle teams
room-players-end-match = End the match
room-players-start-now = Start now
room-players-start-now-hint = Without waiting for those who are not ready.
room-players-move = To { $team }
room-players-allow-switch = Let into { $team }
room-players-join-team = Join { $team }
room-players-ask-to-switch = Ask to join { $team }
room-players-stay-in-team = Stay in { $team }
room-players-handicap = Handicap: { $handicap }
room-players-handicap-about = With a light or heavy handicap, hits hurt more and the window is shorter. Helped is the reverse.
room-players-mute = Mute
room-players-unmute = Unmute
# A verb: to hand the crown to this player.
room-players-crown = Crown
room-players-kick = Kick
room-players-confirm = Sure?

## Tips as a match starts

# $shield and $help are the names of keys or buttons.
room-welcome-mouse = Press { $shield } just as a shot lands to send it back. { $help } lists the controls.
room-welcome-pad = Press { $shield } just as a shot lands to send it back.
room-welcome-touch = Tap Shield just as a shot lands to send it back.
room-welcome-unnamed = You are { $name }. Choose a name in Settings, in the menu.
room-tip-mirror = A mirror sends your shot back at you. Reflect it, and it grows.
room-tip-crate = Crates break, and come back.
room-tip-barrel = Shoot a barrel when an enemy is near it, and you are not.
room-tip-gate = A gate leads to its twin, for you and for your shots.
room-tip-door = Stand on a plate to open the doors that have its mark.

## Over a running match

room-hud-server-gone = The server is gone. The match goes on, but nobody new can join.
room-hud-offline = You are offline.
room-hud-waiting-for = Waiting for { $players }...
room-hud-cannot-reach = Cannot reach { $players }.
room-hud-watching-action = Watching the action. Click for the next view, or Esc to take a seat.
room-hud-watching-arena = Watching the arena. Click for the next view, or Esc to take a seat.
room-hud-watching-fighter = Watching { $name }. Click for the next view, or Esc to take a seat.
room-hud-turn-phone = Turn your phone sideways to play.
room-hud-too-hard-to-block = Too hard to block: reflect it, or roll
room-hud-respawn = Back in { $seconds }
room-hud-haunting = You haunt the border. Slide along it, and fire to lob a shot.
room-hud-out = Out until the next round
# $winner is the name of a fighter or a team.
room-hud-round-won = { $winner } takes the round
room-hud-round-drawn = Nobody is left standing

## The warm-up

room-warm-up-mouse = Nobody gets hurt here. Esc goes back to the lobby.
room-warm-up-pad = Nobody gets hurt here. Start goes back to the lobby.
room-warm-up-touch = Nobody gets hurt here. The menu button goes back to the lobby.
room-warm-up-bot = Sparring bot

## Picking an upgrade between rounds

room-draft-pick = Pick an upgrade
room-draft-others-pick = The losers pick upgrades
room-draft-picked = You took { $upgrade }
room-draft-upgrades = Upgrades
# For a screen reader. $effect is a whole sentence, and $drawback is another or is empty.
room-draft-card = { $upgrade }: { $effect } { $drawback }
room-draft-time = Time to pick
room-draft-seconds = { $seconds } s
room-draft-next-round = Round { $number } is next
room-draft-standings = Standings
room-draft-rounds-won =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
# For a screen reader, beside a fighter who has yet to pick.
room-draft-picking = picking
room-ladder-up = Well played. The bots go up to { $level }.
room-ladder-down = The bots ease off, to { $level }.

## Practice

# Drawn over the fighter at the moment to raise the shield.
room-practice-cue = NOW
room-practice-cue-spoken = Now
room-practice-perfect = Perfect! A late press aims the shot where you point, and gives back stamina and a round.
room-practice-keep-shield-up = Face the trainer, and keep the shield up.
room-practice-blocked = That was a block. Let go, and wait for NOW.
room-practice-missed = Missed. Face the trainer, and press at NOW.
room-practice-passed = That is a riposte
room-practice-ready = You are ready.
room-practice-play = Play a match

## Announcements in the Wilds

room-wilds-species-tip = { $species }: { $advice }
room-wilds-lent-companion = { $species } is lent to you, until you catch a companion of your own.
room-wilds-you-caught =
    { $rarity ->
        [rare] You caught a rare { $species }!
       *[common] You caught a { $species }!
    }
room-wilds-friend-caught =
    { $rarity ->
        [rare] { $name } caught a rare { $species }!
       *[common] { $name } caught a { $species }!
    }
room-wilds-new-move = { $species } learnt { $attack }!
room-wilds-grown = { $species } has grown into { $grown }!
room-wilds-level-up = { $species } is now level { $level }
room-wilds-boss-wakes = { $species } wakes
room-wilds-boss-angry = { $species } is angry
room-wilds-armour-broken = The armour breaks!
room-wilds-boss-cornered = { $species } serves. Send it back!
room-wilds-boss-furious = { $species } is furious
room-wilds-boss-beaten = { $species } is beaten!
room-wilds-cleared = The thorns draw back
room-wilds-you-found-chest = You found a hidden chest
room-wilds-friend-found-chest = { $name } found a hidden chest
room-wilds-quest-taken = New quest: { $quest }
room-wilds-quest-done = { $quest } is done: { $reward }

## Advice in the Wilds. $shield and $key are the names of keys or buttons.

room-advice-being-helped = You are being helped up
room-advice-down = You are down. A friend can help you up, or win the fight.
room-advice-help-friend = Stand by { $name } to help them up.
room-advice-catch-limit =
    { $count ->
        [one] You can carry only { $count } catch.
       *[other] You can carry only { $count } catches.
    }
room-advice-collection-full = Your collection is full. Let some go, to catch more.
room-advice-dazed = It is dazed! Go up to it, face it, and hold { $shield }.
room-advice-weak = It is weak. Hold your fire, and press { $shield } just as its attack lands.
room-advice-weaken-first = To catch one, first shoot it down to half its health.
room-advice-riding = You are your companion! Fire to use its move.
room-advice-become-touch = Tap your companion's card to become it.
room-advice-become = Press { $key } to become your companion.
room-advice-fill-meter = Each attack that you send back fills your companion's meter.
room-advice-unseen = They have not seen you. A first hit counts double, or you can creep past.
room-advice-follow-arrow = Follow the gold arrow. The skull on the map is the boss.

## The results of a match

room-outcome-fighter = { $name } wins
room-outcome-team = { $team } wins, { $high } to { $low }
room-outcome-draw = A draw
room-outcome-expedition-won = The expedition is won
room-outcome-expedition-lost = The expedition is over
results-title = Results
results-set-out-again = Set out again
results-route = The route
results-ended-here = It ended here
results-not-reached = Not reached
results-brought-home = You bring home

## The summary of an expedition

room-summary-facts =
    { $fights ->
        [one] { $region }, { $fights } fight won, { $time }. { $difficulty }, seed { $seed }.
       *[other] { $region }, { $fights } fights won, { $time }. { $difficulty }, seed { $seed }.
    }
room-summary-quest = Quest done: { $quest }
room-summary-opened = A win on this trail opens: { $things }.
room-summary-companion = Companion, level { $level }
room-summary-caught = Caught, level { $level }
# For a screen reader. $note is one of the two messages above.
room-summary-monster = { $monster }, { $note }

## Highlights

room-highlights = Highlights
room-highlight-watch = Watch: { $title }, by { $name }
room-highlight-caption = { $title }, by { $name }
room-highlight-kill = A clean kill
room-highlight-catch = A catch
room-highlight-boss = A boss falls
room-highlight-decider = The decider
room-highlight-riposte = A riposte
room-highlight-from-beyond = From the grave
room-highlight-kills =
    { $count ->
        [2] A double kill
       *[other] { $count } kills at once
    }
room-highlight-rally = A rally of { $returns }
room-highlight-speed = Speed
room-highlight-speed-factor = { $factor }x
room-highlight-save = Save as GIF

## Cups

room-cup = Cup
room-cup-progress = Cup, after { $played } of { $length }
room-cup-points = Points
room-cup-tie-break = Wins { $wins }, kills { $kills }
room-cup-tie-rule = Equal points are ranked by wins, and then by kills.
room-cup-won = { $name } wins the cup
room-cup-shared = The cup is shared
room-cup-podium = Podium
room-cup-place = Place { $place }: { $name }
room-cup-vote = Vote for the next match
# The score that wins a match.
room-cup-score-target = To { $score }
# For a screen reader. $details lists the score, the map and the variants.
room-cup-ballot-option = { $mode }. { $details }. Votes: { $votes }

## A cup's awards

room-awards = Awards
# For a screen reader: an award's title, and then its detail.
room-award = { $title }. { $detail }
room-award-rally = Longest rally
room-award-rally-detail =
    { $count ->
        [one] { $name }: { $count } return
       *[other] { $name }: { $count } returns
    }
room-award-nemesis = Nemesis
room-award-nemesis-detail =
    { $count ->
        [one] { $name } felled { $victim } { $count } time
       *[other] { $name } felled { $victim } { $count } times
    }
room-award-comeback = Best comeback
room-award-comeback-detail = { $name } won from { $percent }% down
room-award-perfectionist = Perfectionist
# $count is a number of perfect reflects.
room-award-perfectionist-detail = { $name }: { $count } perfect
room-award-deadliest = Deadliest
# $count is a number of kills.
room-award-deadliest-detail = { $name }: { $count } in all

## Trials

room-trial-medal-under = { $medal } under { $time }
room-trial-medal-for-win = { $medal } for a win
room-trial-won = { $trial }: { $medal }
room-trial-lost = { $trial }: lost
room-trial-any-win = Any win earns bronze.
room-trial-first-time = Won in { $time }
room-trial-best-time = { $time }: your best, by { $seconds } s
room-trial-slower-time = Won in { $time }. Your best is { $best }.
room-trial-medal-times = Gold is under { $gold }, and silver under { $silver }.
room-trial-wear-crest = Wear your new crest: { $crest }
room-trial-wearing-crest = You wear your new crest: { $crest }
room-trial-next = Next trial
room-trial-again = Again
room-trial-all = All trials

## The invite

invite-title = Invite friends
invite-for-this-machine = This link works only on this machine.
invite-for-this-network = This link works only on this network.
invite-for-ipv6 = This link works for anyone whose connection has IPv6.
invite-for-typed-address = This link works for anyone, if the address that you gave leads here.
invite-for-anyone = This link works for anyone, anywhere.
invite-ways-to-reach-elsewhere = To play with friends elsewhere, host in the desktop game and press Invite friends elsewhere, or meet on a public server.
invite-elsewhere = Invite friends elsewhere
invite-elsewhere-hint = Asks your router to let friends in, until you leave. Whoever has the link sees your IP address.
invite-ask-router-again = Ask the router again
invite-asking-router = Asking your router...
invite-at-home = On this network: { $link }
invite-by-ipv6 = For friends with IPv6, if your router lets them in: { $link }
invite-no-page = Friends need the desktop game, since this one has no page to serve. To add it, copy the folder called site from a Riposte archive to { $folder }.
invite-public-url = Or use
invite-public-url-placeholder = A forwarded address, or a tunnel's URL
invite-use-url = Use
invite-bad-url = Not used: { $cause }.
invite-qr-code = The invite as a QR code
invite-qr-code-caption = For a phone in this room
invite-show-on-network = Show this room in Join, on this network
invite-make-public = Public: anyone can find this room in Join

## Why a router did not let friends in. One sentence on the ways round it follows.

reach-no-router = This machine has no router that leads to the internet.
reach-no-answer = Your router did not answer. Its UPnP, NAT-PMP or PCP may be turned off.
reach-refused = Your router refused to open a port ({ $cause }).
reach-no-outside-port = Your router has no outside port to give. That usually means that it is behind a second NAT, such as your provider's.
reach-second-nat = Your router is behind a second NAT, usually your provider's, so no port on it can be reached from outside.
# $address is this machine's address on its network.
reach-ways-round = You can forward TCP port { $tcp } and UDP port { $udp } on it to { $address }, and then give your public address. Or run a tunnel to port { $tcp } and give its URL, or play on a server.
reach-ways-round-a-nat = You can run a tunnel to port { $tcp } and give its URL, let a friend host, or play on a server.

## Whether strangers may see the player's IP address

privacy-title = Your address is hidden
privacy-question = Strangers can join this room, so you play through the server, and they cannot see your IP address. Direct links have less delay, but show it.
privacy-relay-off = Strangers can join this room, and this server has no relay to hide your IP address from them. To play with anyone here, you must link directly, which shows it.
privacy-relay-full = Strangers can join this room, and the relay that hides your IP address from them is full. You can wait for it, or link directly, which shows your address.
privacy-stay-hidden = Stay hidden
privacy-link-directly = Link directly
