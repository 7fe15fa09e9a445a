### The menus, the settings, the Wilds and the camp.

## The title screen

# Play, Custom and Host are buttons of the main menu.
title-map-loaded = { $map } is loaded. Play, Custom and Host will use it.
title-hall-not-found = The hall cannot be found: { $cause }.
title-main-menu = Main menu
title-motto = Any shot can be sent back.
player-name = Name
title-learn = Learn it in a minute
title-learn-note = New here? Start with six short lessons.
title-try-again = Try again
title-play = Play
title-play-note = Against three bots. Level: { $level }
title-friends = Friends
title-friends-note = Invite, join, or play online.
title-quick-play = Quick Play online
title-quick-play-note = Play with whoever is online.
title-host = Host
title-host-note = Open a room, and invite friends to it.
title-join = Join
title-join-note = Use an invite or a code, or pick a room.
title-host-camp-note = Trade, and explore the Wilds together.
wilds-title = The Wilds
title-wilds-note = Explore, catch monsters, build a camp.
title-more = More
title-more-note = Custom, trials, map editor, replays.
camp-title = Camp
title-practice = Practice
title-practice-note = Six short lessons.
trials-title = Trials
title-trials-note = Short challenges, for medals and crests.
title-custom = Custom
title-custom-note = Your own match or cup, with bots.
title-replays = Replays
title-replays-note = Watch your matches, and save clips.
maps-title = Maps
title-maps-note = Draw one in the editor, and share it.
settings-title = Settings
title-quit = Quit
# The game's name, as a screen reader says it and as the logo spells it.
title-game-name = Riposte
title-logo = RIPOSTE

## Asking for a name

name-prompt-title = Your name
name-prompt-about = Other players see it. You can change it in Settings.
name-prompt-continue = Continue

## Trials

trials-rule = Each win opens another trial. Bronze is one star, silver two and gold three, and stars unlock crests.
settings-crest = Crest
trials-heading =
    { $total ->
        [one] Trials: { $stars } of { $total } star
       *[other] Trials: { $stars } of { $total } stars
    }
trials-locked = { $trial }, locked
trials-crest-price =
    { $stars ->
        [one] { $name }: { $stars } star
       *[other] { $name }: { $stars } stars
    }
trials-won = { $trial }, { $medal } in { $time }
trials-not-won = { $trial }, not won

## Settings

settings-your-fighter = Your fighter
settings-sound-picture-and-network = Sound, picture and network
controls-title = Controls
accessibility-title = Accessibility
settings-profile = Profile
settings-fullscreen = Fullscreen
settings-language = Language
settings-language-automatic = Automatic
settings-colour = Colour
settings-any-colour = Any
settings-body = Body
settings-crest-hint = Medals and quests unlock them.
settings-no-crest = None
settings-reticle = Reticle
settings-hide-my-address = Hide my address
settings-hide-my-address-effect = From the next room on, you play through the server, and other players cannot see your IP address.
settings-link-with-strangers = Show it to strangers, for less delay
settings-sounds = Sounds
settings-music = Music
settings-shake = Shake
settings-flashes = Flashes
settings-detail = Detail
settings-detail-automatic = Automatic
settings-detail-low = Low
settings-detail-medium = Medium
settings-detail-high = High
settings-colour-blind-palette = Colour-blind palette
settings-text-size = Text size
settings-input-delay = Input delay
settings-input-delay-hint = Online, more delay means fewer corrections, and less feels quicker. Automatic has none on a near link, and more on a far one.
settings-input-delay-automatic = Automatic
settings-percent = { $percent }%
settings-input-delay-ticks =
    { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }

## Accessibility

accessibility-eyes-and-ears = Eyes and ears
accessibility-hands = Hands
accessibility-high-contrast = High contrast
accessibility-show-unseen-sounds = Show unseen sounds
accessibility-motion = Motion
accessibility-motion-hint = Reduced motion has no shake, fewer flashes, a steady camera and still menus.
accessibility-game-speed = Game speed
accessibility-game-speed-hint = Of offline matches.
accessibility-elsewhere = Settings has the text size, the colour-blind palette, shake and flashes. Controls changes any key or button, and arranges the touch controls.
accessibility-shield = Shield
accessibility-fire = Fire
accessibility-sneak = Sneak
accessibility-toggle-hint = A toggle is on from one press to the next.
accessibility-toggle = Toggle
accessibility-hold = Hold
accessibility-aim-assist = Aim assist
accessibility-aim-assist-hint = For sticks, thumbs and keys. A mouse has none.
accessibility-left-dead-zone = Left dead zone
accessibility-right-dead-zone = Right dead zone
accessibility-dead-zone-hint = Raise it if that stick drifts.
accessibility-rumble = Rumble
accessibility-motion-system = System
accessibility-motion-reduced = Reduced
accessibility-motion-full = Full
accessibility-aim-assist-off = Off
accessibility-aim-assist-usual = Usual
accessibility-aim-assist-strong = Strong

## Controls

controls-note-reflect = To reflect, raise the shield as a shot lands, or fire from behind it. 1 to 6 pick a weapon, or a tag while you spray.
controls-note-keyboard = No mouse is needed: the keys that aim also fire, unless the shield is up. F11 is fullscreen.
controls-note-pad = Gamepad: the sticks move and aim, the d-pad sprays, and Y on another pad joins as one more player.
controls-set-up-the-pad = Set up the pad
controls-keys-and-pads = Keys and pads
controls-touch = Touch
controls-prompt = Press a key or a pad's button, or click here with a mouse button. Esc or Start cancels.
controls-cannot-bind = That key cannot be bound, so { $action } is as it was.
# $keys are the four movement keys, such as WASD.
controls-reset = Reset to { $keys }
# A screen reader says these for a row of the list.
controls-binding = { $action }: { $keys }
controls-binding-with-pad = { $action }: { $keys }, pad { $button }
controls-either-key = { $first } or { $second }
# The key that the player chose belonged to another action.
controls-swapped = { $action } had that, and now has { $key }.
controls-unbound = { $action } had that, and now has none.

## Touch controls

touch-help-move-left = Put your left thumb down anywhere on its half, and slide it to move.
touch-help-move-right = Put your right thumb down anywhere on its half, and slide it to move.
touch-help-aim-left = Slide your left thumb to aim, and further to fire.
touch-help-aim-right = Slide your right thumb to aim, and further to fire.
touch-help-block = Hold Shield to block. It faces the nearest enemy, or drag it to turn it.
touch-help-reflect = Tap Shield just as a shot lands to send it back.
touch-help-weapon = Tap your weapon to change it. Hold the score to see everyone's score and health.
touch-help-size = Size
touch-help-swap-hands = Swap hands
touch-help-move-the-buttons = Move the buttons
touch-help-drag = Drag Shield and Roll to where your thumb likes them.
touch-help-reset = Reset

## Setting up a pad

pad-setup-title = Your pad
pad-setup-progress = Controls set up
pad-setup-let-go = Let go.
pad-setup-skip = Skip
pad-setup-skip-hint = If the pad has no such control, hold A to skip it.
pad-setup-a = Hold A, the bottom face button.
pad-setup-b = Hold B, the right face button.
pad-setup-x = Hold X, the left face button.
pad-setup-y = Hold Y, the top face button.
pad-setup-left-bumper = Hold LB, the left bumper.
pad-setup-right-bumper = Hold RB, the right bumper.
pad-setup-left-trigger = Hold LT, the left trigger.
pad-setup-right-trigger = Hold RT, the right trigger.
pad-setup-select = Hold Select.
pad-setup-start = Hold Start.
pad-setup-left-stick-in = Hold the left stick pressed in.
pad-setup-right-stick-in = Hold the right stick pressed in.
pad-setup-up = Hold up on the d-pad.
pad-setup-down = Hold down on the d-pad.
pad-setup-left = Hold left on the d-pad.
pad-setup-right = Hold right on the d-pad.
pad-setup-left-stick-right = Hold the left stick to the right.
pad-setup-left-stick-down = Hold the left stick down.
pad-setup-right-stick-right = Hold the right stick to the right.
pad-setup-right-stick-down = Hold the right stick down.

## Finding a match

join-title = Find a match
join-needs-server = Quick Play needs a server, and Riposte has no public one. Type an address or paste an invite, or go back and Host.
join-server = Server
join-server-placeholder = An address, or paste an invite
join-room = Room
join-room-placeholder = A name or a code
join-join = Join
join-watch = Watch
join-quick-play = Quick Play
join-new-public = New public
join-new-public-hint = Anyone can find it in this list.
join-new-private = New private
join-new-private-hint = Only its code or its invite leads in.
join-failed = Not joined: { $cause }.
join-no-such-room = there is no such room. Check its name or its code, or press New public to open it
join-nearby = Hosted on this network
join-nearby-room = { $name }'s room
join-state-playing = Playing
join-state-results = Results
join-state-lobby = Lobby
join-mode = Mode
join-map = Map
join-any = Any
page-label = Page
join-public-rooms = Public rooms
join-needs-address = Paste an invite, or type the address of a server.
join-asking = Asking the server...
join-no-rooms = No public room is open. Quick Play opens one, with bots.
join-no-matching-rooms = No room has that mode and map.
join-other-version = Other version
page-number = { $page } of { $pages }
join-cannot-list = Cannot list the server's rooms: { $cause }. Check the address, and that it is running.
join-room-game = { $mode } on { $map }
# $state is one of the join-state messages.
join-room-players = { $players } of { $seats }, { $state }
# A screen reader says this. $game is join-room-game, and $players is join-room-players.
join-room-label = { $room }: { $game }, { $players }

## Watching a replay

viewer-playback = Playback
viewer-cut-short = This replay ends early: its file is cut short.
viewer-time = Time
viewer-pause = Pause
viewer-play = Play
viewer-tick-back = One tick back
viewer-tick-forward = One tick on
viewer-speed = Speed
viewer-camera = Camera
viewer-unmark = Take the mark away
viewer-mark = Mark where a clip begins
viewer-leave = Leave
viewer-cannot-go-on = The replay cannot go on: { $cause }.
viewer-damaged = This replay ends early: { $cause }.
# Both are times, such as 1:05.
viewer-position = { $now } of { $end }
viewer-speed-factor = { $factor }x
viewer-clip = Clip { $seconds } s
viewer-clip-hint = Saves a GIF of up to { $seconds } s, from the mark to here, or of what was just shown.
viewer-cannot-save-clip = Cannot save the clip: { $cause }.

## The Wilds

wilds-tent = Tent
wilds-set-out = Set out
wilds-set-out-anew = Set out anew
wilds-set-out-hint = Three regions and three bosses, in about a quarter of an hour.
wilds-set-out-anew-hint = The one that you left is kept.
wilds-bots = Bots
wilds-no-bots = None
wilds-your-camp = Your camp
wilds-your-camp-hint = Build, cook, take quests and train your monsters.
wilds-camp-with-friends = Camp with friends
wilds-camp-with-friends-hint = Opens your camp, with an invite. Trade there, and set out together.
wilds-how-to-catch = Weaken a monster, and send its own attack back. Then it can be caught.
wilds-export = Export your profile
guild-found-a-guild = Found a guild
wilds-monster-duel = Monster duel
wilds-monster-duel-hint = Fight as your team, against bots.
wilds-packed = Packed: { $items }.
wilds-next-opening = Your next win opens: { $things }.
# How many bots come along on the expedition.
wilds-bots-along = { $count } along
wilds-companion = { $monster }, level { $level }, goes with you.
wilds-expedition-count = Your expeditions: { $count }
wilds-monster-count = Your monsters: { $count }
wilds-bestiary-count = Bestiary: { $met } of { $total }
plan-difficulty = Difficulty
plan-trail = Trail
plan-trail-hint = The same seed gives the same trail.
plan-new-seed = A new one
plan-daily-seed = Today's
plan-typed-seed = By seed
plan-seed = Seed
plan-seed-placeholder = From a summary
plan-locked-seed = Seed { $seed }
plan-bad-seed = A seed is a number of up to { $digits } digits.
plan-easy = { $name } (easy)
plan-medium = { $name } (medium)
plan-hard = { $name } (hard)

## Unfinished expeditions

expeditions-title = Your expeditions
expeditions-resume = Go on
expeditions-abandoned = abandoned
expeditions-bring-back = Bring back
expeditions-abandon = Abandon
expeditions-resume-in = Go on in { $region }
expeditions-rule =
    { $days ->
        [one] Each is kept until it ends. One that you abandon can be brought back for { $days } day.
       *[other] Each is kept until it ends. One that you abandon can be brought back for { $days } days.
    }
expeditions-health = { $health } health
expeditions-fights-won =
    { $count ->
        [one] { $count } fight won
       *[other] { $count } fights won
    }
expeditions-bots =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }

## The bestiary

bestiary-title = Bestiary
bestiary-species = Species
bestiary-not-yet-met = Not yet met
bestiary-boss = It cannot be caught.
bestiary-locked = { $wins ->
    [one] It appears once you have won an expedition.
   *[other] It appears once you have won { $wins } expeditions.
}
bestiary-as-companion = As a companion: { $effect }
bestiary-not-caught = Not yet caught.
bestiary-caught = Caught. At level { $level } it grows into { $grown_name }.
bestiary-lives-in = Lives in { $regions }.
bestiary-both-regions = { $first } and { $second }

## The player's monsters

monsters-sort-highest = Highest
monsters-sort-lowest = Lowest
monsters-sort-species = Species
monsters-level = Level { $level }
monsters-level-in-trade = Level { $level }, in a trade
monsters-level-companion = Level { $level }, companion
monsters-level-on-team = Level { $level }, on the team
# The names of a monster's two moves.
monsters-moves = { $first }, and { $second }
monsters-moves-to-learn = { $first }, and { $second } from level { $level }
monsters-filter-all = All
monsters-filter-rare = Rare
monsters-filter-grown = Grown
monsters-sort-by = Sort by
monsters-show = Show
monsters-list = Monsters
monsters-none = You have caught none yet.
monsters-bring-it-back = Bring it back
monsters-experience = Experience
monsters-take-along = Take along
monsters-take-along-hint = Your last three are your team in a duel.
monsters-release = Let go
monsters-merge = Merge a spare
monsters-merge-question = Merge for good?
monsters-merge-hint = Gives up a { $monster } of level { $level }, and this one gains a level or more.
monsters-release-hint = You can bring it back.
monsters-released-title = Let go lately
monsters-card-label = { $monster }, { $note }
monsters-full = Your collection is full, at { $capacity }. Nothing more can be caught until you let some go.
monsters-full-for-released = Your collection is full, at { $capacity }, so none can come back.
monsters-released-count = Let go lately: { $count }
monsters-released = { $monster }, level { $level }, has gone back to the Wilds.
monsters-name-and-level = { $monster }, level { $level }
monsters-released-hint = Press one to bring it back. The last { $count } are here.

## The guild

guild-wins = Wins { $wins }.
guild-wins-and-best = Wins { $wins }, best { $time } on { $difficulty }.
guild-catches-and-quests = Kinds caught { $species }, rare { $rare }. Quests { $quests }.
guild-leave-warning = What you built is taken down and paid back.
guild-title = Your guild
guild-to-the-hall = To the hall
guild-build-offline = Build offline
guild-build-offline-hint = The others see it when you next meet.
guild-change = Change
guild-leave = Leave the guild
guild-leave-question = Leave for good?
guild-rejoin-warning = Only the leader can invite you again.
guild-remove-warning = What they built goes with them, and the hall moves where they cannot find it.
guild-how-to-invite = To invite someone, meet them in a camp and open Trade and invite.
guild-unnamed-member = Someone new
guild-remove = Remove
guild-remove-question = Remove for good?
guild-next-leader = { $name } will lead the guild.
guild-member-count = Members: { $count }
guild-leader = { $name }, leader
guild-about = A guild of up to 32 has a banner, a hall to meet in, and a house that all of them build. To join a friend's, visit their camp.
guild-name = Name
guild-name-placeholder = What is it called?
guild-motto = Motto
guild-motto-placeholder = If it has one
guild-server = Server
guild-server-placeholder = Where its hall is
guild-colour = Colour
guild-pattern = Pattern
guild-emblem = Emblem
guild-found-it = Found the guild
guild-save = Save
guild-needs-name = A guild needs a name.
guild-needs-server = A guild needs a server for its hall: one that all its members can reach.
guild-not-saved = Not saved: { $cause }.
guild-server-too-long = The server's address can have at most { $count } characters.
guild-hall-asking = Looking into the hall...
guild-hall-no-answer = The hall's server does not answer.
guild-hall-empty = Nobody is in the hall.
guild-hall-count =
    { $count ->
        [one] A guild mate is in the hall.
       *[other] { $count } guild mates are in the hall.
    }

## The camp

camp-build = Build
camp-guests = Trade and invite
camp-your-monsters = Your monsters
camp-into-the-wilds = Into the Wilds
camp-guest-asks-to-trade = { $name } asks to trade
camp-guest-invites = { $name } invites you
camp-host-prompt = Build, trade, set out
camp-visitor-prompt = Trade, and more
camp-tap-here = Tap here
camp-of-host = { $name }'s camp
camp-press = Press { $key }
# A screen reader says this. $button is camp-press or camp-tap-here.
camp-prompt-label = { $action }. { $button }
camp-host-leads = The host leads the way, and everyone here goes along.
# Bots join until the party has this many fighters.
camp-fill-to = Fill to { $count }

## The camp's guests

guests-none = Nobody else is here. Trades are made face to face, with a player who has a profile of their own.
guests-copy-invite = Copy invite
guests-open-to-friends = Open to friends
guests-asks-to-trade = Asks to trade
guests-in-your-guild = In your guild
guests-invited = Invited to your guild
guests-guild-full = Your guild is full
guests-only-by-leader = Only your leader can invite them back
guests-must-meet-leader = You can invite once you have met your leader
guests-invites-in-vain = Invites you, but you are in a guild
guests-trade = Trade
guests-invite-to-guild = Invite to guild
guests-join-the-guild = Join the guild
guests-take-it-back = Take it back
guests-take-it-back-hint = If they had finished it, it is still made when you meet.
guests-guild-facts = { $motto } Members: { $members }. Its hall is on { $server }.
guests-unfinished-trade = Unfinished: { $gives } for { $gets }, with { $partner }. It settles when you next meet in a camp.

## Trading

trade-you-give = You give
trade-you-give-confirmed = You give, confirmed
trade-you-get = You get
trade-you-get-confirmed = You get, confirmed
trade-signing = Signing...
trade-cannot-take = You have no room for that, or have one of those very monsters.
trade-choose = Choose what you give. Any change clears both confirmations.
trade-walk-away = Walk away
trade-unconfirm = Not yet after all
trade-confirm = Confirm
trade-nothing-to-confirm-yet = Nothing to confirm yet
trade-offer-label = { $side }: { $offer }
trade-waiting-for-partner = Waiting for { $partner } to sit down. Choose what you give.
trade-waiting-for-confirmation = Waiting for { $partner } to confirm.
trade-title = Trade with { $partner }
trade-too-many = One trade holds at most { $count } of your monsters.

## The camp's stations

station-trophies-hint = In a guild, every member's hang here.
station-recipes = Recipes
station-packed = Packed for the next expedition
station-one-dish = You can carry one dish. Choose another, and the first is paid back.
station-quests = Quests
station-swaps = Swaps
station-in-trade = It is in an unfinished trade.
station-top-level = It has nothing more to learn.
station-quest-goal = { $goal }.
# $count is how many times the goal must be met.
station-quest-goal-with-count = { $goal } ({ $count }).
station-quest-done-before = Done before.
station-choice-label = { $name }. { $about } { $price }
station-too-costly = That needs { $materials }. Expeditions bring more.
station-quest-pay = Pays { $materials }
station-too-many-quests = You have { $count } already. Press one to put it back.
# A swap reads "Get 1 amber", and under that "For 5 wood".
station-swap-gets = Get { $materials }
station-swap-gives = For { $materials }
station-trained = { $monster } is level { $level }, with { $experience } of { $needed } toward the next.
station-trained-fully = { $monster } is at the top level.
station-tiers = Tiers
station-tier = Tier { $tier }: { $effect }
station-raise = Raise to tier { $tier }
station-hearth = { $wins ->
    [0] Sit down. Beat all three bosses, and the Wilds will show you more.
    [one] One win, and the Wilds have noticed. Here is what I hear.
   *[other] { $wins } wins! Here is what I hear.
}
station-training-price = Press a monster: { $experience } experience for { $materials }.

## Building

builder-cost = { $structure }: { $materials }.
builder-cost-and-workbench = { $structure }: { $materials }, and a workbench.
# The structure attracts this species of monster.
builder-lure = It draws a { $species }.
builder-cursor-on = The camp. Under the cursor: { $structure }
builder-cursor-on-nothing = The camp. Under the cursor: nothing
builder-place = Place
builder-line = Line
builder-frame = Frame
builder-move = Move
builder-take-down = Take down
builder-back-to-the-camp = Back to the camp
builder-choose-hint = Choose what to build: W
editor-undo = Undo
editor-undo-hint = Undo: Z
builder-move-help = Drag a thing to a free plot.
builder-take-down-help = Whoever built it gets all of its materials back.
builder-mouse-help = Click or Space builds, and the right button takes down. W chooses, Z undoes and Esc goes back.
builder-pad-help = A builds, X chooses what, Y changes the tool, LB undoes and B goes back.
builder-choose-title = What will you build?
builder-things-to-use = Things to use
builder-decorations = Decorations
builder-to-the-ground = Back to building
builder-needs-workbench = A { LOWERCASE($structure) } needs a workbench.
builder-chosen = Build: { $structure }
builder-tool-hint = { $tool }: { $key }
