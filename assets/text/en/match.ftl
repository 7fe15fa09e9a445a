### What is shown over a match, and the words of the widgets themselves.

## Words in the arena

# Over the ghost of a dead player, on that player's own screen.
arena-own-ghost = You
# Drifts up from a sleeping monster.
arena-snore = z

## What a spectator's camera follows

spectate-action = The action
spectate-whole-arena = Whole arena

## Chat

hud-chat = Chat
hud-chat-line = { $name }: { $line }
hud-chat-team-line = { $name } (team): { $line }
# Labels of the field: who will read the line.
hud-chat-to-all = All
hud-chat-to-team = Team
hud-chat-placeholder = Say something

## Announcements. A "rally" is a run of reflects of one shot.

announce-riposte = Riposte!
announce-perfect = Perfect!
announce-rally = Rally of { $count }
announce-streak = { $count ->
    [3] { $name } is on a roll: { $count } in a row
    [5] { $name } is dangerous: { $count } in a row
    [7] { $name } is relentless: { $count } in a row
   *[other] { $name } is untouchable: { $count } in a row
}
announce-round = Round { $number }
announce-border = The border is closing
announce-point-captured = Point { $letter } captured
announce-point-neutral = Point { $letter } is neutral

## The list of kills

hud-kills = Kills

## Kills. $who is "you" when the victim is the reader, "own" when the victim is also the killer, and "you-own" for both.

kill-by-border = { $who ->
    [you] You fell to the border
    [you-own] You fell to the border
   *[other] { $victim } fell to the border
}
kill-by-serve = { $who ->
    [you] You fell to the serve
    [you-own] You fell to the serve
   *[other] { $victim } fell to the serve
}
kill-by-wild-monster = { $who ->
    [you] You fell to a { $species }
    [you-own] You fell to a { $species }
   *[other] { $victim } fell to a { $species }
}
kill-by-wild-return = { $who ->
    [you] You fell to a returned shot
    [you-own] You fell to a returned shot
   *[other] { $victim } fell to a returned shot
}
kill-by-weapon = { $who ->
    [you] You fell to { $killer }'s { LOWERCASE($weapon) }
    [you-own] You fell to your own { LOWERCASE($weapon) }
    [own] { $victim } fell to their own { LOWERCASE($weapon) }
   *[other] { $victim } fell to { $killer }'s { LOWERCASE($weapon) }
}
kill-by-return = { $who ->
    [you] You fell to { $killer }'s return
    [you-own] You fell to your own return
    [own] { $victim } fell to their own return
   *[other] { $victim } fell to { $killer }'s return
}
kill-by-rally = { $who ->
    [you] You fell to { $killer }'s return, in a rally of { $count }
    [you-own] You fell to your own return, in a rally of { $count }
    [own] { $victim } fell to their own return, in a rally of { $count }
   *[other] { $victim } fell to { $killer }'s return, in a rally of { $count }
}
kill-by-pet = { $who ->
    [you] You fell to { $killer }'s { $species }
    [you-own] You fell to your own { $species }
    [own] { $victim } fell to their own { $species }
   *[other] { $victim } fell to { $killer }'s { $species }
}
# Stands for $species when the species is not known.
kill-unknown-species = monster
kill-by-barrel = { $who ->
    [you] You fell to { $killer }'s barrel
    [you-own] You fell to your own barrel
    [own] { $victim } fell to their own barrel
   *[other] { $victim } fell to { $killer }'s barrel
}
kill-by-ghost = { $who ->
    [you] You fell to { $killer }'s ghost
    [you-own] You fell to your own ghost
    [own] { $victim } fell to their own ghost
   *[other] { $victim } fell to { $killer }'s ghost
}
kill-by-mine = { $who ->
    [you] You fell to { $killer }'s mine
    [you-own] You fell to your own mine
    [own] { $victim } fell to their own mine
   *[other] { $victim } fell to { $killer }'s mine
}
kill-by-ram = { $who ->
    [you] You fell to { $killer }'s ram
    [you-own] You fell to your own ram
    [own] { $victim } fell to their own ram
   *[other] { $victim } fell to { $killer }'s ram
}
kill-by-fire = { $who ->
    [you] You fell to { $killer }'s fire
    [you-own] You fell to your own fire
    [own] { $victim } fell to their own fire
   *[other] { $victim } fell to { $killer }'s fire
}

## Practice. $control is the name of a key or a button, and $keys names four keys.

lesson-move = Move
lesson-fire = Fire
lesson-roll = Roll
lesson-block = Block
lesson-reflect = Reflect
lesson-rally = Rally
lesson-progress = This step
lesson-move-with-keys = Move with { $keys }.
lesson-move-with-pad = Move with the left stick.
lesson-move-with-left-thumb = Slide your left thumb to move.
lesson-move-with-right-thumb = Slide your right thumb to move.
lesson-fire-with-keys = Aim at the trainer, and fire: { $control }. Or use { $keys }.
lesson-fire-with-pad = Aim at the trainer, and fire: { $control }.
lesson-fire-with-left-thumb = Slide your left thumb toward the trainer to fire.
lesson-fire-with-right-thumb = Slide your right thumb toward the trainer to fire.
lesson-roll-instruction = Press { $control } to roll. Shots pass through the first half of a roll.
lesson-block-instruction = Hold { $control } to block. Face the shot: your back is bare.
lesson-block-with-thumb = Hold Shield to block. Drag it toward the shot to turn it.
# "NOW" is the prompt that appears when it is time to press.
lesson-reflect-instruction = Lower the shield. Press { $control } at NOW, to send the shot back.
lesson-rally-instruction = Now the trainer sends it back, too hard to block. Return it again!

## The network panel. The "head" is the predicted tick, and the "tail" is the confirmed one.

network-panel = Network
network-ticks = Head, tail
network-ticks-value = { $head }, { $tail } (-{ $gap })
network-rollback = Rollback
network-rollback-value = { $depth } deep, { $count } in all
network-epoch = Epoch
network-traffic = In, out
network-traffic-value = { $received }, { $sent } kB/s
network-packets = Packets out
network-packets-value = { $count }/s
network-packets-on-thin-line = { $count }/s, to fit your line
network-frame = Frame, draw calls
network-frame-value = { $ms } ms, { $calls }
network-ping = { $ms } ms
network-ping-direct = direct, { $ms } ms
network-ping-relayed = relayed, { $ms } ms
network-ping-friend = { $ms } ms, through a player
network-ping-turn = TURN, { $ms } ms
network-silent = silent

## The table of players

roster-players = Players
roster-players-and-watchers = Players, and { $count } watching
# The bots that will fill the next match.
roster-coming-bots =
    { $count ->
        [one] { $count } bot, { $level }
       *[other] { $count } bots, { $level }
    }
# Headings of columns.
roster-kills = Kills
roster-deaths = Deaths
roster-rounds = Rounds
roster-perfect = Perfect
roster-beaten = Beaten
roster-falls = Falls
roster-reflects = Reflects
roster-rally = Rally
roster-ping = Ping
# One score in a narrow table, as in "Kills 3".
roster-score = { $heading } { $score }
# What a screen reader says for the icons after a name.
roster-coordinator = coordinator
roster-ready = ready
roster-asks-to-switch = asks to switch teams
roster-handicapped = handicapped
roster-helped = helped
roster-running-about = warming up
roster-relayed = relayed
# In place of a ping.
roster-away = away
roster-lagging = lagging
roster-you = you

## The score

hud-side-score = { $name } { $score }
# Under the clock: the score that wins.
hud-score-target = to { $score }
hud-point-held = Point { $letter }: { $team }
hud-point-neutral = Point { $letter }: neutral

## The touch controls

hud-touch-menu = Menu
hud-touch-move = Move
hud-touch-aim = Aim, fire
hud-touch-roll = Roll
hud-touch-shield = Shield

## A player's own state

hud-health = Health
hud-shield = Shield
hud-stamina = Stamina
hud-reloading = Reloading
# $weapon is a weapon's name, or "Reloading".
hud-weapon = { $weapon }, { $count } loaded

## The Wilds

hud-rare-monster = Rare { $name }
# $title is the name of the region, or of the boss or rival who is being fought.
hud-region = { $title }, region { $number } of { $total }
hud-fight-left = Left of this fight
hud-map = Map
hud-ways = Ways on
hud-way = { $foe }: { $prize }
hud-way-fight = Fight
hud-way-elites = Elites
hud-way-grove = Grove
hud-way-mirror-hall = Hall of mirrors
hud-way-powder-store = Powder store
hud-prize-healing = full health
hud-prize-experience = experience
hud-prize-upgrade = an upgrade
hud-kit = Your build
hud-revival = Your companion can help you up
hud-boss-armour = Armour
hud-boss-armoured = Returns break its armour
hud-boss-bare = Its armour is off: fire!
hud-boss-rally = Win the rally
hud-quests = Quests
hud-quest-progress = { $task } { $done }/{ $total }
hud-pet = { $name }. { $note }
# Stands for $control on a touch screen.
hud-pet-tap = Tap
hud-pet-move = { $control }: { $attack }
hud-pet-become = { $control }: become it
hud-pet-level = Level { $level }
hud-pet-time-left = Time left
hud-pet-meter = Meter

## Clips

clip-watermark = RIPOSTE
clip-saving = Saving the clip
clip-too-many = { $count ->
    [one] { $count } clip is still being saved. Try again in a moment.
   *[other] { $count } clips are still being saved. Try again in a moment.
}
clip-saved = The clip is saved to { $place }
clip-failed = Cannot save the clip: { $cause }.

## Widgets, mostly as a screen reader reads them

# A button and what it acts on, as in "Kick Ada".
widget-button-about = { $action } { $subject }
widget-labelled-value = { $label }: { $value }
widget-previous = Previous { $label }
widget-next = Next { $label }
widget-chosen = { $name }, chosen
widget-not-chosen = { $name }, not chosen
widget-percent = { $percent }%
widget-status-bar = Status
widget-pad-typing = X adds, Y deletes, LB and RB change a letter.

## Advice about the browser

advice-updated = Riposte has been updated. Reload the page to play with those who have the new version.
advice-no-sound = This browser plays no sound for a pad alone. Click, tap or press a key once to turn the sound on.
advice-unknown-pad = This browser does not know your pad, so its buttons may be mixed up. Set it up in Controls.
