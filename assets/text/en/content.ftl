### The names and descriptions of the game's content.

## Modes. Each has a name, whose id is "mode-" and its key, a goal, and perhaps a tip on how to play.

mode-deathmatch = Deathmatch
mode-deathmatch-goal = Everyone for themselves, and each kill scores.
mode-teams = Teams
mode-teams-goal = Red against blue, and each kill scores.
mode-control = Control
mode-control-goal = Each point that your team holds scores every second.
mode-volley = Volley
mode-volley-goal = No guns. Send the shot on, and be the last one standing.
mode-volley-tip = When the shot hunts you, face it and raise your shield as it lands. It goes on to whoever you face.
mode-rounds = Rounds
mode-rounds-goal = One life a round. Returns hurt most, and mend you. Whoever loses a round picks an upgrade.
mode-team-rounds = Team rounds
mode-team-rounds-goal = Red against blue, one life a round. The losers pick upgrades.
mode-wilds = Wilds
mode-wilds-goal = Together against monsters, through three regions. Catch some.
mode-monster-duel = Monster duel
mode-monster-duel-goal = Fight as your three monsters in turn, all at one level.
mode-monster-duel-tip = You are a monster. Fire uses its move, and you can still reflect and dodge.
mode-camp = Camp
mode-camp-goal = Walk about in the host's camp, trade, and set out from there.
mode-practice = Practice
mode-practice-goal = Learn to send a shot back.
mode-warm-up = Warm-up

## Teams

team-red = Red
team-blue = Blue

# The name of the bot in Practice.
bot-trainer = Trainer

## How well a bot plays

bot-level-novice = Novice
bot-level-easy = Easy
bot-level-above-easy = Easy { $step }
bot-level-normal = Normal
bot-level-above-normal = Normal { $step }
bot-level-hard = Hard
bot-level-master = Master

## How a bot likes to fight. These stand in a narrow column, in place of a ping.

bot-character-plain = bot
bot-character-rusher = rusher
bot-character-rallier = rallier
bot-character-sniper = sniper
bot-character-hider = hider

## How hard an expedition is, from the easiest

difficulty-stroll = Stroll
difficulty-trek = Trek
difficulty-ordeal = Ordeal

## Handicaps. "Helped" makes a player stronger.

handicap-none = None
handicap-light = Light
handicap-heavy = Heavy
handicap-helped = Helped

## Weapons

weapon-pistol = Pistol
weapon-repeater = Repeater
weapon-scatter = Scatter
weapon-disc = Disc
weapon-rocket = Rocket
weapon-lance = Lance

## Built-in maps

built-in-map-pit = The Pit
built-in-map-pit-blurb = A duel pit: two halves that face each other across gaps that only shots can cross.
built-in-map-foundry = Foundry
built-in-map-foundry-blurb = For four to eight: three lanes round a furnace floor, with short sight lines and walls to bank discs off.
built-in-map-gardens = Night Gardens
built-in-map-gardens-blurb = For four to eight: hedges to hide in, and ponds that leave long shots open.
built-in-map-citadel = Citadel
built-in-map-citadel-blurb = For sixteen: a moated keep between two walled yards, with flanking halls north and south.
built-in-map-well = The Well
built-in-map-well-blurb = One great pit: everyone can be shot from everywhere, and nobody can be reached quickly.
built-in-map-pillars = Pillars
built-in-map-pillars-blurb = A hall of columns, where every line of fire lasts a step.
built-in-map-thicket = Thicket
built-in-map-thicket-blurb = A clearing in tall ferns. Whoever crosses it is seen.
built-in-map-bridges = Bridges
built-in-map-bridges-blurb = Two shores and three ways across.
built-in-map-cloister = Cloister
built-in-map-cloister-blurb = A walled court with four doors, and a corridor all round it.
built-in-map-glass = Looking Glass
built-in-map-glass-blurb = Mirrors behind every target: a miss comes back.
built-in-map-powder = Powder Store
built-in-map-powder-blurb = All the best cover blows up, and sets off the next.
built-in-map-rink = The Rink
built-in-map-rink-blurb = A sheet of ice, with the weapons out on it and grip only at the rim.
built-in-map-shores = Far Shores
built-in-map-shores-blurb = Three islands. Only gates lead from one to another, for shots as well as feet.
built-in-map-depot = Depot
built-in-map-depot-blurb = Nearly all the cover is crates, so it is a maze at first and then open ground.
built-in-map-works = Belt Works
built-in-map-works-blurb = For four to eight: belts rush each side to the middle, and drop it among barrels.
built-in-map-vault = The Vault
built-in-map-vault-blurb = For four to eight: the best weapons are behind doors, and far plates open shutters on whoever is inside.

## The regions of the Wilds, in order, and the camp

region-name-1 = Fernwood
region-name-2 = Rimefield
region-name-3 = Cinder Deep
camp-map-name = Camp

## Themes of maps

theme-forge = Forge
theme-garden = Garden
theme-glacier = Glacier
theme-temple = Temple

## Upgrades. A "return" is a reflected shot, and the "window" is the short time in which a shield reflects.

upgrade-prism = Prism
upgrade-prism-effect = A return splits in three.
upgrade-blink = Blink
upgrade-blink-effect = A perfect return blinks you forward, out of harm's way.
upgrade-battery = Battery
upgrade-battery-effect = A block stores the shot. Your next shot fires each one twice.
upgrade-battery-drawback = Your shield mends more slowly.
upgrade-mirror = Mirror
upgrade-mirror-effect = A roll leaves a mirror, which sends one shot back.
upgrade-mirror-drawback = Rolls cost more stamina.
upgrade-tower = Tower
upgrade-tower-effect = Your shield covers your sides as well.
upgrade-tower-drawback = Blocks wear it out twice as fast.
upgrade-patience = Patience
upgrade-patience-effect = Your window lasts half as long again.
upgrade-patience-drawback = No return is perfect.
upgrade-razor = Razor
upgrade-razor-effect = Every return is perfect.
upgrade-razor-drawback = Your window is a little shorter.
upgrade-thunder = Thunder
upgrade-thunder-effect = A return stuns and throws back every enemy near you.
upgrade-thunder-drawback = It costs stamina.
upgrade-siphon = Siphon
upgrade-siphon-effect = Each return heals you.
upgrade-siphon-drawback = Health pads do not.
upgrade-ram = Ram
upgrade-ram-effect = Your window lunges, and batters whoever it meets.
upgrade-ram-drawback = Raising the shield costs double.
upgrade-payload = Payload
upgrade-payload-effect = Your returns explode.
upgrade-payload-drawback = They gain no speed.
upgrade-whip = Whip
upgrade-whip-effect = Your returns leave the shield at once.
upgrade-whip-drawback = They fly straight, and do not curve.
upgrade-moons = Moons
upgrade-moons-effect = Two moons circle you, and stop what they meet.
upgrade-moons-drawback = Your shield is narrower.
upgrade-twin = Twin
upgrade-twin-effect = You fire two shots at once.
upgrade-twin-drawback = Each does a fifth less.
upgrade-ricochet = Ricochet
upgrade-ricochet-effect = Shots bounce twice, and do double once they have.
upgrade-hound = Hound
upgrade-hound-effect = Shots bend toward the enemy nearest your aim.
upgrade-cannon = Cannon
upgrade-cannon-effect = Shots do much more, and throw whoever they hit.
upgrade-cannon-drawback = You fire half as fast.
upgrade-needle = Needle
upgrade-needle-effect = Shots fly much faster.
upgrade-needle-drawback = Each takes two rounds.
upgrade-frost = Frost
upgrade-frost-effect = A hit slows its victim.
upgrade-ember = Ember
upgrade-ember-effect = A hit sets its victim alight, until they roll.
upgrade-ember-drawback = Shots do a little less.
upgrade-boomerang = Boomerang
upgrade-boomerang-effect = Shots that miss turn round and come back.
upgrade-nova = Nova
upgrade-nova-effect = A perfect return, or running dry, fires a ring of returns.
upgrade-mines = Mines
upgrade-mines-effect = A roll drops a mine.
upgrade-mines-drawback = It takes a round from your gun.
upgrade-cloak = Cloak
upgrade-cloak-effect = A roll hides you for two seconds, or until you fire.
upgrade-phoenix = Phoenix
upgrade-phoenix-effect = Once a round or region, you rise from a killing blow.
upgrade-phoenix-drawback = You begin with less health.
upgrade-plate = Plate
upgrade-plate-effect = You take a seventh less harm.
upgrade-plate-drawback = You run more slowly.

## Variants of the rules

variant-one-hit = One hit
variant-one-hit-effect = Any hit kills.
variant-only-returns = Only returns
variant-only-returns-effect = A shot hurts only once it has been sent back.
variant-one-weapon = One weapon
variant-one-weapon-effect = Everyone has the same weapon, picked by chance.
variant-roulette = Roulette
variant-roulette-effect = Everyone's weapon changes every 15 seconds.
variant-endless-ammo = Endless ammo
variant-endless-ammo-effect = Nobody ever reloads.
variant-bounce = Bounce
variant-bounce-effect = Every shot bounces twice more.
variant-seekers = Seekers
variant-seekers-effect = Shots bend toward the enemy nearest your aim.
variant-recoil = Recoil
variant-recoil-effect = Each shot throws you back.
variant-no-roll = No roll
variant-no-roll-effect = Nobody can roll.
variant-no-block = No block
variant-no-block-effect = The shield drops as its window closes.
variant-darkness = Darkness
variant-darkness-effect = Enemies show only when they are near, or fire.
variant-speed = Speed
variant-speed-effect = Everyone runs and rolls half as fast again.
variant-ice = Ice
variant-ice-effect = Feet have little grip.
variant-vampire = Vampire
variant-vampire-effect = A kill heals you fully, and nothing else does.
variant-last-word = Last word
variant-last-word-effect = The dead burst into a ring of shots.
variant-friendly-fire = Friendly fire
variant-friendly-fire-effect = Shots hurt your own team too.

## The sets of variants that come with the game

variant-set-tennis = Tennis
variant-set-high-noon = High noon
variant-set-night-raid = Night raid
variant-set-pinball = Pinball

## Species. Each has a name, the name of its grown form, how it fights, and how to beat it.

species-puffcap = Puffcap
species-puffcap-grown = Puffking
species-puffcap-habit = A slow mushroom that puffs out one spore at a time.
species-puffcap-answer = Its spore is the easiest shot there is to send back.
species-tusker = Tusker
species-tusker-grown = Goretusk
species-tusker-habit = It lowers its head, and charges in a straight line.
species-tusker-answer = Parry the charge, or step aside and let it meet a wall.
species-skimmer = Skimmer
species-skimmer-grown = Galewing
species-skimmer-habit = It circles over pits and water, and throws three quills.
species-skimmer-answer = Lead your shots, or return the whole fan with one window.
species-delver = Delver
species-delver-grown = Underlord
species-delver-habit = It tunnels out of reach, and comes up behind you.
species-delver-answer = Watch the mound. Turn round, and parry the bite.
species-shellback = Shellback
species-shellback-grown = Bastion
species-shellback-habit = Its shell stops all that comes from the front.
species-shellback-answer = It turns slowly, so get behind it. A return cracks its guard.
species-glint = Glint
species-glint-grown = Prismoth
species-glint-habit = A moth of glass, which sends your shots back at you.
species-glint-answer = Rally with it: it cannot meet the third return.
species-midge = Midge
species-midge-grown = Hornet
species-midge-habit = It comes in a swarm, and each one nips.
species-midge-answer = One parry stuns the whole swarm, and any shot fells one.
species-mender = Mender
species-mender-grown = Everbloom
species-mender-habit = It hangs back, and heals the rest.
species-mender-answer = Go for it first. Any hit spoils its spell.
species-thumper = Thumper
species-thumper-grown = Colossus
species-thumper-habit = It pounds the ground, and no shield stops that.
species-thumper-answer = Roll through the quake. From afar it throws a boulder, which you can return.
species-jink = Jink
species-jink-grown = Tritail
species-jink-habit = It slips every shot, and answers with three darts.
species-jink-answer = Three dodges tire it out. It cannot dodge a return.
species-burr = Burr
species-burr-grown = Caltrop
species-burr-habit = Shoot it, and it throws a ring of spines.
species-burr-answer = The spines do not fly far. Shoot from a distance, or send them back.
species-stilt = Stilt
species-stilt-grown = Lancer
species-stilt-habit = It takes long aim from far away, and its spear is very fast.
species-stilt-answer = Step off the line once it stops following you, or put a wall between.
species-thornmother = Thornmother
species-thornmother-habit = The root of all Fernwood's thorns. She never moves, but fans them out and calls her brood.
species-thornmother-answer = Close in and return a whole fan, to strip her armour at once.
species-rimehorn = Rimehorn
species-rimehorn-habit = An elk of ice, that charges the length of its field and shakes down hail.
species-rimehorn-answer = Parry the avalanche to break three plates. Roll through the quake.
species-regent = Ash Regent
species-regent-habit = It rules a hall of mirrors, and returns what you fire.
species-regent-answer = Send back what it sends back, and roll from the sunlance.

## What a companion of each species does for its player's returns

bond-puffcap = Your returns burst into spores.
bond-tusker = Your returns stagger what they hit.
bond-skimmer = Your returns fan out in three.
bond-delver = Each return leaves a mine at your feet.
bond-shellback = Each return mends your shield, and shelters you for a moment.
bond-glint = Your returns hit half as hard again.
bond-midge = Three stings go with each return.
bond-mender = Each return heals you and your friends a little.
bond-thumper = Each return shakes the ground round you.
bond-jink = Each return gives back all your stamina.
bond-burr = Each return throws a ring of spines.
bond-stilt = Your returns fly twice as fast, and hit harder.

## What wins open in the Wilds. These go in a list.

opening-elite-clearings = clearings of elites
opening-groves = groves of rare monsters
opening-mirror-halls = halls of mirrors
opening-roaming-elites = elites in any fight
opening-powder-stores = powder stores
opening-hard-trails = harder trails that pay more
opening-boss-guards = guards for the bosses
opening-at-win = Win { $win }: { $things }

## Monsters' moves

monster-move-spore = Spore
monster-move-spore-ring = Spore ring
monster-move-gore = Gore
monster-move-stamp = Stamp
monster-move-quills = Quills
monster-move-swoop = Swoop
monster-move-burrow = Burrow
monster-move-bite = Bite
monster-move-gravel = Gravel
monster-move-cannonball = Cannonball
monster-move-trundle = Trundle
monster-move-gleam = Gleam
monster-move-prisms = Prisms
monster-move-nip = Nip
monster-move-sting = Sting
monster-move-petal = Petal
monster-move-mend = Mend
monster-move-quake = Quake
monster-move-boulder = Boulder
monster-move-darts = Darts
monster-move-pounce = Pounce
monster-move-spines = Spines
monster-move-whirl = Whirl
monster-move-spear = Spear
monster-move-peck = Peck
monster-move-thorn-fan = Thorn fan
monster-move-brood = Brood
monster-move-thorn-wheel = Thorn wheel
monster-move-seedlings = Seedlings
monster-move-avalanche = Avalanche
monster-move-hail = Hail
monster-move-icequake = Icequake
monster-move-icicles = Icicles
monster-move-decree = Decree
monster-move-embers = Embers
monster-move-sunlance = Sunlance
monster-move-court = Court
monster-move-heartseed = Heartseed
monster-move-comet = Comet
monster-move-edict = Edict

## Quests. Each has a name and a task. A "companion" is the monster that goes with a player.

quest-collector = Collector
quest-collector-task = Catch monsters
quest-perfectionist = Perfectionist
quest-perfectionist-task = Make perfect returns
quest-own-medicine = Own medicine
quest-own-medicine-task = Beat monsters with returned shots
quest-matador = Matador
quest-matador-task = Parry charges
quest-long-rally = Long rally
quest-long-rally-task = Hit a monster with a third return
quest-nutcracker = Nutcracker
quest-nutcracker-task = Break a shell's guard
quest-tumbler = Tumbler
quest-tumbler-task = Roll through a quake or a stamp
quest-swatter = Swatter
quest-swatter-task = Beat midges
quest-no-mending = No mending
quest-no-mending-task = Beat menders
quest-powder = Powder
quest-powder-task = Beat monsters with barrels
quest-rude-awakening = Rude awakening
quest-rude-awakening-task = Hit monsters in their sleep
quest-rampage = Rampage
quest-rampage-task = Beat monsters as your companion
quest-schooling = Schooling
quest-schooling-task = Have your companion gain levels
quest-helping-hand = Helping hand
quest-helping-hand-task = Help a friend up, or have your companion help you
quest-untouched = Untouched
quest-untouched-task = Win a fight unhurt
quest-holstered = Holstered
quest-holstered-task = Win a fight without firing
quest-brisk = Brisk
quest-brisk-task = Win a fight in 30 seconds
quest-tiptoe = Tiptoe
quest-tiptoe-task = Cross a clearing unnoticed
quest-hoard = Hoard
quest-hoard-task = Find a hidden chest
quest-rivalry = Rivalry
quest-rivalry-task = Beat a rival trainer
quest-giant-killer = Giant killer
quest-giant-killer-task = Beat a boss
quest-rare-sight = Rare sight
quest-rare-sight-task = Catch a rare monster
quest-cartographer = Cartographer
quest-cartographer-task = Set foot in clearings
quest-homecoming = Homecoming
quest-homecoming-task = Win an expedition

## The characters of the Wilds, and what each says before and after their clearing is cleared

character-moss = Moss the forager
character-moss-before = Walking boots! Come here, I have a job for you.
character-moss-after = The spring is free. Mind the crates: some hide a way.
character-tarn = Tarn the surveyor
character-tarn-before = My ink has frozen. Will you do a thing for me?
character-tarn-after = The big elk cannot turn once it runs.
character-slag = Slag the smith
character-slag-before = Few get this deep. Prove it was no luck.
character-slag-after = The Regent's mirrors tire. Yours need not.
character-pip = Rival Pip
character-pip-before = I caught three already. Bet they beat you!
character-pip-after = No fair. I am going to train.
character-sable = Rival Sable
character-sable-before = Mine do not get hit. Do you?
character-sable-after = Quick hands. We will meet again.
character-brand = Rival Brand
character-brand-before = Nobody sees the Regent but through me.
character-brand-after = Go on, then. You have earned it.

## Amounts of materials

materials-amount-wood = { $count } wood
materials-amount-stone = { $count } stone
materials-amount-berry = { $count ->
    [one] { $count } berry
   *[other] { $count } berries
}
materials-amount-amber = { $count } amber
materials-nothing = nothing

## The structures of a camp

structure-tent = Tent
structure-tent-effect = Your companion can help you up once more on each expedition.
structure-pot = Cooking pot
structure-pot-effect = Cook a dish, for a boon on the next expedition.
structure-pen = Pen
structure-pen-effect = Four more of your monsters roam the camp.
structure-post = Training post
structure-post-effect = Feed a monster berries while it drills, and it gains experience.
structure-board = Quest board
structure-board-effect = Take quests along, three at first.
structure-workbench = Workbench
structure-workbench-effect = Swap materials, and build the finer things.
structure-fence = Fence
structure-fence-effect = Nothing walks through it.
structure-path = Path
structure-path-effect = You walk faster on it.
structure-flowers = Flowers
structure-flowers-effect = Soft underfoot.
structure-campfire = Campfire
structure-campfire-effect = It lights the ground round it.
structure-tree = Tree
structure-tree-effect = Its crown is wider than its plot.
structure-boulder = Boulder
structure-boulder-effect = It stops a shot.
structure-bench = Bench
structure-bench-effect = Somewhere to gather.
structure-burrow = Burrow
structure-burrow-effect = Loose earth, and slow going.
structure-pond = Pond
structure-pond-effect = You wade through it.
structure-lantern = Lantern
structure-lantern-effect = An amber light.
structure-statue = Statue
structure-statue-effect = A fighter, with shield raised.
structure-flagpole = Flagpole
structure-flagpole-effect = It flies your guild's banner.
structure-drum = Drum
structure-drum-effect = It sounds when you bump into it.

## What each tier of a structure adds

tier-tent-2 = You set out with an upgrade to pick.
tier-tent-3 = You set out with a second upgrade to pick.
tier-pot-2 = Each fight that you win heals you more.
tier-pot-3 = Each fight that you win heals you more again.
tier-pen-2 = Your companion's meter fills in four returns.
tier-pen-3 = Your companion's meter fills in three returns.
tier-training-post-2 = A drill teaches twice as much.
tier-training-post-3 = A drill teaches three times as much.
tier-quest-board-2 = You can take a fourth quest along.
tier-quest-board-3 = You can take a fifth quest along.
tier-workbench-2 = You start each region with a repeater.
tier-workbench-3 = You start each region with a rocket too.

## The places that every camp has

camp-fixture-trail = Into the Wilds
camp-fixture-ring = Monster duel
camp-fixture-trophies = Trophy wall

## Dishes

dish-hearty = Hearty stew
dish-hearty-effect = Each fight that you win heals you fully.
dish-calm = Calming tea
dish-calm-effect = You have longer to time a reflect.
dish-sweet = Berry jam
dish-sweet-effect = Monsters are dazed sooner, and caught twice as fast.
dish-fiery = Fire curry
dish-fiery-effect = Your gun has two barrels.
dish-bonded = Shared loaf
dish-bonded-effect = Your companion's meter fills twice as fast.
dish-fragrant = Amber tart
dish-fragrant-effect = Rare monsters are four times as common.
dish-wise = Stone soup
dish-wise-effect = Your companion learns twice as fast.
dish-armed = Hunter's pie
dish-armed-effect = You start each region with a scatter.

## Trials

trial-name-first-blood = First blood
trial-brief-first-blood = A duel. Send its shots back.
trial-name-tennis = Tennis
trial-brief-tennis = Only a shot that has been sent back can hurt.
trial-name-serve = Serve
trial-brief-serve = No guns: send the shot on until they miss.
trial-name-underdog = Underdog
trial-brief-underdog = One life a round. A loser picks an upgrade.
trial-name-high-noon = High noon
trial-brief-high-noon = One hit kills, and the shield cannot be held.
trial-name-wingman = Wingman
trial-brief-wingman = Two against two. Mind your partner.
trial-name-thin-ice = Thin ice
trial-brief-thin-ice = No grip, and each shot throws you back.
trial-name-hot-potato = Hot potato
trial-brief-hot-potato = Five fighters, and one shot between them.
trial-name-night-raid = Night raid
trial-brief-night-raid = Hunt in the dark. Only a kill heals.
trial-name-hold-the-line = Hold the line
trial-brief-hold-the-line = Take the points, and keep them.
trial-name-lucky-dip = Lucky dip
trial-brief-lucky-dip = The weapon changes, and never runs dry.
trial-name-pinball = Pinball
trial-brief-pinball = Shots bounce, and the dead fire back.
trial-name-stand-fast = Stand fast
trial-brief-stand-fast = Shots seek you, and you cannot roll.
trial-name-stampede = Stampede
trial-brief-stampede = Eight fighters, all at full tilt.
trial-name-brothers-in-arms = Brothers in arms
trial-brief-brothers-in-arms = Rounds in pairs, against the best.
trial-name-skaters = Skaters
trial-brief-skaters = Volley on ice, against the best.
trial-name-long-rally = The long rally
trial-brief-long-rally = Only returns hurt, and this one hardly misses.
trial-name-champion = Champion
trial-brief-champion = Rounds against three of the best.

## Medals

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold

## Crests, which are worn on a helmet

crest-name-plume = Plume
crest-name-antennae = Antennae
crest-name-horns = Horns
crest-name-wings = Wings
crest-name-halo = Halo
crest-name-sunburst = Sunburst
crest-name-toadstool = Toadstool
crest-name-fox-ears = Fox ears
crest-name-antlers = Antlers
crest-name-ash-crown = Ash crown

## Fighters' colours

fighter-colour-sky = Sky
fighter-colour-coral = Coral
fighter-colour-amber = Amber
fighter-colour-violet = Violet
fighter-colour-mint = Mint
fighter-colour-pink = Pink
fighter-colour-snow = Snow
fighter-colour-cobalt = Cobalt

## Fighters' bodies

body-shape-scout = Scout
body-shape-guard = Guard
body-shape-wasp = Wasp

## Reticles

reticle-style-ring = Ring
reticle-style-cross = Cross
reticle-style-dot = Dot

## The colours, patterns and emblems of a guild's banner. "Pale" is a vertical stripe.

banner-colour-crimson = Crimson
banner-colour-ocean = Ocean
banner-colour-forest = Forest
banner-colour-plum = Plum
banner-colour-ochre = Ochre
banner-colour-teal = Teal
banner-colour-rose = Rose
banner-colour-slate = Slate
banner-pattern-plain = Plain
banner-pattern-split = Split
banner-pattern-band = Band
banner-pattern-pale = Pale
banner-pattern-quarters = Quarters
banner-pattern-bars = Bars
banner-emblem-star = Star
banner-emblem-swords = Swords
banner-emblem-bolt = Bolt
banner-emblem-heart = Heart
banner-emblem-crown = Crown
banner-emblem-skull = Skull
banner-emblem-leaf = Leaf
banner-emblem-saw = Saw
banner-emblem-smile = Smile

## The pieces of a map, in the editor

piece-outside = Outside
piece-outside-effect = Nothing. Walls must keep it from the rest.
piece-wall = Wall
piece-wall-effect = Stops feet and shots.
piece-floor = Floor
piece-floor-effect = The right button draws it too.
piece-pit = Pit
piece-pit-effect = Shots cross it, and feet do not.
piece-cover = Cover
piece-cover-effect = Hides whoever stands in it.
piece-ice = Ice
piece-ice-effect = Takes a fighter's grip.
piece-mirror = Mirror
piece-mirror-effect = A wall that sends any shot back at its shooter.
piece-crate = Crate
piece-crate-effect = Cover that breaks, and comes back.
piece-barrel = Barrel
piece-barrel-effect = Blows up when it is shot, and sets off its neighbours.
piece-gate = Gate
piece-gate-effect = Moves fighters and shots to its other end. Draw two.
piece-backup-spawn = Backup spawn
piece-backup-spawn-effect = For when enemies are near a team's own.
piece-health = Health
piece-health-effect = A pad that heals.
piece-ammunition = Ammunition
piece-ammunition-effect = A pad with rounds for every weapon.
piece-belt-right = Belt right
piece-belt-down = Belt down
piece-belt-left = Belt left
piece-belt-up = Belt up
piece-belt-effect = Carries fighters along.
piece-door = { $number ->
    [1] Door one
    [2] Door two
    [3] Door three
   *[other] Door { $number }
}
piece-door-effect = Open while someone stands on its plate.
piece-plate = { $number ->
    [1] Plate one
    [2] Plate two
    [3] Plate three
   *[other] Plate { $number }
}
piece-plate-effect = Opens the doors that have its mark.
piece-point = Point { $letter }
piece-point-effect = For Control, a map needs all three.
piece-spawn = { $team } spawn
piece-spawn-effect = Each side needs at least one.
piece-weapon-effect = A pad with this weapon.

## What is wrong with a map, in the editor

editor-problem-name = The map needs a name, under Map.
editor-problem-author = The author must be at most { $most } printable characters.
editor-problem-open-border = The border is open here. Close it with a wall.
editor-problem-no-spawn = { $team } has no spawn.
editor-problem-no-red-spawn-here = This spawn's part of the map has no red spawn: add one, or join the parts with a pair of gates.
editor-problem-no-blue-spawn-here = This spawn's part of the map has no blue spawn: add one, or join the parts with a pair of gates.
editor-problem-unreachable-pad = No spawn leads to this pad.
editor-problem-unreachable-point = No spawn leads to this point.
editor-problem-unreachable-plate = No spawn leads to this plate.
editor-problem-missing-point = There is a point { $present } but no point { $missing }.
editor-problem-second-point = There is already a point { $letter }.
editor-problem-lone-gate = This gate leads nowhere. Draw its other end.
editor-problem-too-many-gates = A map has at most { $most } pairs of gates.
editor-problem-no-plate = This door needs a plate with the same mark.
editor-problem-no-door = This plate needs a door with the same mark.
editor-problem-too-many-spawns = A map has at most { $most } spawns.
editor-problem-too-many-pads = A map has at most { $most } pads.
editor-problem-too-many-props = A map has at most { $most } crates, barrels and doors.
