### Saving, the profile's export and import, the list of replays, and the names of the controls.
###
### A message that begins in lower case and has no full stop is a cause or a list's item. It fills a variable of
### another message.

## The store's notices

store-cannot-load = Cannot use { $file }: { $cause }. Changes last until the game is closed.
store-cannot-save = Cannot save { $file }: { $cause }. What was saved before is safe, and the game keeps trying.
store-cannot-save-replay = Cannot save the replay: { $cause }. What was saved before is safe, and the game keeps trying.
store-saving-works-again = Saving works again, and nothing was lost.
storage-export-is-in-the-wilds = Export is in The Wilds.

## What was wrong with a file. $position is 1 for the first sentence about it.

store-file-missing = { $file } was missing.
store-file-unreadable = { $file } could not be read ({ $cause }).
store-file-not-utf8 = { $file } was not saved as UTF-8, which spoiled line { $line }.
store-file-empty =
    { $position ->
        [1] { $file } was empty.
       *[other] It was also empty.
    }
# [end] is a line of the file, and is not translated.
store-file-cut-short =
    { $position ->
        [1] { $file } was cut short: it lacked its last line, { "[end]" }.
       *[other] It was also cut short: it lacked its last line, { "[end]" }.
    }
store-file-damaged =
    { $position ->
        [1] { $file } was damaged ({ $errors }).
       *[other] It was also damaged ({ $errors }).
    }
store-file-has-unknown-keys =
    { $position ->
        [1] { $file } had what Riposte does not know: { $keys }.
       *[other] It also had what Riposte does not know: { $keys }.
    }
store-parse-error = line { $line }, { $cause }
store-key-below-ending = { $key } (below { "[end]" })
setting-input-delay-expected = a number of ticks, or "automatic"
setting-out-of-range = { $number } is not from { $least } to { $most }
setting-unbindable-key = { $name } is not a key that can be bound

## What was done about it. $file is the damaged file's new name.

store-restored = It is restored from its copy.
store-started-anew = It had no copy yet, so it starts anew.
store-partly-restored = What it lacked is restored from its copy. The file is kept as { $file }.
store-rest-used = The rest of it is used. The file is kept as { $file }.

## Why a file cannot be read or written

file-from-newer-release = it is from a newer Riposte
file-is-a-folder = it is a folder, not a file
file-exists = a file of that name exists
file-no-home-folder = there is no home folder
file-no-dialog = this desktop has no dialog for choosing a file until xdg-desktop-portal or zenity is installed
file-browser-refused = the browser refused
# Where a browser has saved a file, as in "Saved to your downloads."
file-browser-downloads = your downloads

## The Profile page

profile-title = Profile
profile-about = An export is one file with your monsters, camp, guild, medals, maps, pinned replays and settings. It opens in any Riposte. An import adds to what is here, and shows what first.
profile-export = Export
profile-exporting = Exporting...
profile-exported = Saved to { $place }.
profile-cannot-export = Cannot export the profile: { $cause }.
profile-import = Import
profile-reading = Reading the file...
profile-cannot-import = Cannot import that: { $cause }. Nothing was changed.
profile-preview-heading = It will add:
profile-preview-nothing-new = You have all of it already.
profile-preview-copy-kept = A copy of your collection and settings is kept first.
profile-saving = Saving...
profile-imported = The profile is imported: { $added }.
profile-import-stopped = It stopped, since { $cause }. Saved so far: { $added }. Try again to get the rest.
profile-older-copies = Older copies
profile-no-older-copies = None yet. One is made on each day that your collection changes.
# As in "From 3 days ago: 12 monsters, keys".
profile-dated-copy = From { $age }: { $contents }
profile-window-settings-copy = A copy of the settings of window { $window }
profile-restore = Restore
profile-cannot-restore = Cannot restore that copy: { $cause }.
profile-copy-restored = The copy is restored: { $added }.
profile-afresh = Start afresh
profile-afresh-confirm = Put it all away?
profile-afresh-about = Your monsters, camp, guild, expeditions and medals are put away as a copy, which you can restore here. Your settings, maps and replays stay.
profile-afresh-about-in-guild = Your monsters, camp, guild, expeditions and medals are put away as a copy, which you can restore here. Your settings, maps and replays stay. Your guild will still count you as a member, unless you leave it first.
profile-starting-afresh = Starting afresh...
profile-started-afresh = You are starting afresh. What you had is the newest of the copies.
profile-cannot-start-afresh = Cannot start afresh: { $cause }. Nothing is lost.

## What an older copy holds

copy-of-monsters =
    { $count ->
        [one] { $count } monster
       *[other] { $count } monsters
    }
copy-of-monsters-and-guild =
    { $count ->
        [one] { $count } monster, { $guild }
       *[other] { $count } monsters, { $guild }
    }
# The keys that sign a player's trades.
copy-of-keys = keys
copy-of-settings = settings
copy-of-medals = medals
copy-of-expeditions = expeditions

## What an export lacks, and why

export-left-out = Left out: { $names }, since { $cause }.
export-all-replays = the replays
export-replays-unlisted = they cannot be listed: { $cause }
export-replay-unreadable = it cannot be read: { $cause }
export-document-unreadable = { $file } cannot be read: { $cause }
export-full = an export holds at most { $megabytes } MB
export-no-room = there is no room: { $cause }

## Why a file is not imported

import-not-a-profile = it is not a Riposte profile
import-not-text = it is not a Riposte profile: it is not UTF-8 text
import-cut-short = it is cut short
import-too-large = it is larger than a profile can be ({ $megabytes } MB)
import-part-too-large = one part of it is over the limit of { $megabytes } MB
import-bad-toml = it is damaged: line { $line }, { $cause }
import-text-after-ending = it is damaged: line { $line }, there is more below { "[end]" }
import-not-a-replay = it is damaged: line { $line }, it is not a replay
import-not-base64 = it is damaged: line { $line }, { $replay } is not base64
import-bad-replay-name = { $name } is not the name of a replay
import-unknown-document = this Riposte does not know { $file }
import-bad-document = in its { $file }, { $cause }
import-own-document-unreadable = your own { $file } cannot be read: { $cause }
import-cannot-save = { $file } cannot be saved: { $cause }
import-unknown-keys = Not known, and so left in the file: { $keys }.
import-unknown-key = { $key } in { $file }

## What an import adds

import-adds-nothing = nothing new
import-adds-monsters =
    { $count ->
        [one] { $count } monster
       *[other] { $count } monsters
    }
import-adds-training =
    { $count ->
        [one] { $count } monster's training
       *[other] { $count } monsters' training
    }
import-adds-fewer-monsters =
    { $count ->
        [one] less { $count } monster that was traded away
       *[other] less { $count } monsters that were traded away
    }
import-adds-materials =
    { $count ->
        [one] { $count } material
       *[other] { $count } materials
    }
import-adds-structures =
    { $count ->
        [one] { $count } structure
       *[other] { $count } structures
    }
import-adds-expeditions =
    { $count ->
        [one] { $count } expedition
       *[other] { $count } expeditions
    }
import-adds-maps =
    { $count ->
        [one] { $count } map
       *[other] { $count } maps
    }
import-adds-replays =
    { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
import-adds-trial-times =
    { $count ->
        [one] { $count } better time in a trial
       *[other] { $count } better times in trials
    }
import-adds-variant-sets =
    { $count ->
        [one] { $count } set of variants
       *[other] { $count } sets of variants
    }
import-adds-keys =
    { $count ->
        [one] { $count } key
       *[other] { $count } keys
    }
import-adds-settings = other settings
import-adds-graffiti = graffiti
import-adds-progress = other progress
import-adds-guild = the guild { $guild }
import-adds-waiting-guild = the guild { $guild } (once you leave your own)

## The list of replays

replays-title = Replays
replays-about = Every match is recorded. The newest ten are kept, and any that you pin.
replays-none = Play a match, and it will be here.
replays-name = { $mode } on { $map }
replays-name-and-age = { $name }, { $age }
replays-summary = { $result }, { $length }. { $players }
replays-unfinished = Unfinished
replays-draw = A draw
replays-expedition-won = The party won
replays-expedition-lost = The party fell
replays-team-won = { $team } won
replays-fighter-won = { $name } won
# What a screen reader says of a row.
replays-watch = Watch { $replay }. { $summary }
replays-pin = Pin
replays-unpin = Unpin
replays-export = Export
replays-exported = Saved to { $place }
replays-open-file = Open a file
replays-cannot-list = Cannot list the replays: { $cause }.
replays-cannot-pin = Cannot pin it: { $cause }.
replays-cannot-export = Cannot export it: { $cause }.
replays-cannot-play = Cannot play that: { $cause }.

## Starting the game

window-title = Riposte
window-title-with-name = Riposte: { $name }
player-default-name = Player { $number }
host-failed = Cannot host: { $cause }.
host-not-in-a-page = A page cannot run a server.
link-wrong = This link is wrong: { $cause }.
link-parameter-out-of-range = { $parameter } must be from { $least } to { $most }
link-no-such-scene = there is no scene called { $scene }
link-result = Result: { $json }
session-crashed = The match was stopped by a bug in Riposte. Join again to get your seat back.
synctest-failed = SyncTest failed: { $cause }.
synctest-mismatch = the simulation is not deterministic: tick { $tick } came out differently when it was simulated again

## Why a replay cannot be played or verified

replay-error-not-a-replay = it is not a Riposte replay
replay-error-too-large = it is larger than a replay can be ({ $megabytes } MB)
replay-error-newer-format = it is from a newer Riposte (format { $theirs }; this one reads up to { $ours }). Update to open it
replay-error-damaged = it is damaged at byte { $offset }
replay-error-empty = it ends before any of the match
replay-error-newer-rules = it was played under rules { $theirs } and this Riposte has rules { $ours }, so it can be watched but not verified
replay-error-no-snapshot = it has inputs before any snapshot
replay-error-differs = tick { $tick } is the first that differs from what was recorded

## What is wrong with a map's file or link. What is in single quotes is a character of the file.

map-file-too-large = the map is larger than the limit of { $kilobytes } kB
map-file-mistake = line { $line }, column { $column }: { $cause }
map-file-code-fence = remove the lines of backticks: they are not part of the map
map-file-newer-format = this map is in format { $version }, so it needs a newer Riposte
map-file-version-not-a-number = the version must be a number, such as { $version }
map-file-name-not-quoted = put the name in quotes
map-file-author-not-quoted = put the author in quotes
map-file-unknown-theme = the theme must be one of { $themes }
map-file-no-grid = write { "grid" } = ''', then one row to a line, and then '''
map-file-grid-too-large = a grid is at most { $width } by { $height } tiles
map-file-mixed-indentation = this row is indented with { $character } and others are not: use plain spaces
map-file-space-is-not-a-tile = { $character } is not a tile: use a plain space for outside, or '.' for floor
map-file-not-a-tile = { $character } is not a tile: use one of { $tiles }
map-file-bad-name = the name must be 1 to { $most } printable characters
map-file-bad-author = the author must be at most { $most } printable characters
map-file-open-border = the border is open here: close it with a wall, '#'
map-file-no-red-spawn = the grid has no red spawn: add at least one '{ $symbol }'
map-file-no-blue-spawn = the grid has no blue spawn: add at least one '{ $symbol }'
map-file-part-without-red-spawn = this spawn's part of the map has no red spawn: add one, or join the parts with a pair of gates
map-file-part-without-blue-spawn = this spawn's part of the map has no blue spawn: add one, or join the parts with a pair of gates
map-file-unreachable-point = point '{ $symbol }' cannot be reached on foot from any spawn
map-file-unreachable-plate = plate '{ $symbol }' cannot be reached on foot from any spawn
map-file-unreachable-pad = pad '{ $symbol }' cannot be reached on foot from any spawn
map-file-no-point = there is a point { $present } but no point { $missing }
map-file-second-point = there is already a point { $point }
map-file-lone-gate = gate '{ $gate }' leads nowhere: add its other end
map-file-third-gate = gate '{ $gate }' has its two ends already
map-file-no-plate = door '{ $door }' has no plate '{ $plate }' to open it
map-file-no-door = plate '{ $plate }' has no door '{ $door }' to open
map-file-too-many-spawns = a map has at most { $most } spawns
map-file-too-many-pads = a map has at most { $most } pads
map-file-too-many-props = a map has at most { $most } crates, barrels and doors
map-link-error-incomplete = the link is incomplete: it was cut short. Ask for all of it, or for the map's file
map-link-error-damaged = the link is incomplete or damaged. Ask for it again, or for the map's file
map-link-error-too-large = the link's map is larger than the limit of { $kilobytes } kB
map-link-error-newer = the link is from a newer Riposte

## Characters that are hard to see, for the variable $character above

character-tab = a tab
character-non-breaking-space = a non-breaking space
character-ellipsis = an ellipsis, which was three dots,
character-unusual-space = an unusual space ({ $code })
character-invisible = an invisible character ({ $code })

## What a player can bind a key or a button to

action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-fire = Fire
action-shield = Shield
action-roll = Roll
action-sneak = Sneak
action-reload = Reload
action-next-weapon = Next weapon
action-spray = Spray
action-bond = Become
action-aim-up = Aim up
action-aim-down = Aim down
action-aim-left = Aim left
action-aim-right = Aim right
action-chat-all = Chat to all
action-chat-team = Chat to team
action-scoreboard = Scoreboard
action-hit-points = All health
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-camera = Camera
action-help = Help
action-network = Network

## The keys that are not shown by the character on them

key-name-space = Space
key-name-enter = Enter
key-name-tab = Tab
key-name-capslock = CapsLock
key-name-leftshift = LeftShift
key-name-rightshift = RightShift
key-name-up = Up
key-name-down = Down
key-name-left = Left
key-name-right = Right
key-name-insert = Insert
key-name-delete = Delete
key-name-home = Home
key-name-end = End
key-name-pageup = PageUp
key-name-pagedown = PageDown
key-name-tilde = Tilde
key-name-f1 = F1
key-name-f2 = F2
key-name-f3 = F3
key-name-f4 = F4
key-name-f6 = F6
key-name-f7 = F7
key-name-f8 = F8
key-name-f9 = F9
key-name-f10 = F10
key-name-kp0 = Kp0
key-name-kp1 = Kp1
key-name-kp2 = Kp2
key-name-kp3 = Kp3
key-name-kp4 = Kp4
key-name-kp5 = Kp5
key-name-kp6 = Kp6
key-name-kp7 = Kp7
key-name-kp8 = Kp8
key-name-kp9 = Kp9
key-name-left-click = Left click
key-name-right-click = Right click
key-name-middle-click = Middle click
key-name-wheel = Wheel

## A gamepad's buttons

pad-button-south = A
pad-button-east = B
pad-button-west = X
pad-button-north = Y
pad-button-left-bumper = LB
pad-button-right-bumper = RB
pad-button-left-trigger = LT
pad-button-right-trigger = RT
pad-button-select = Select
pad-button-start = Start
pad-button-left-stick = L3
pad-button-right-stick = R3
pad-button-up = Up
pad-button-down = Down
pad-button-left = Left
pad-button-right = Right
