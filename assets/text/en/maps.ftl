### The library of maps, and the map editor.

## One map's page

map-page-unnamed = Unnamed
map-page-is-kept = { $map } is kept, under Maps.
map-page-theme-and-size = { $theme }, { $width } by { $height }.
# $problem is a whole sentence. Edit is a button's label.
map-page-unplayable = It cannot be played yet. { $problem } Edit shows where.
map-page-author = By { $author }.
map-page-title = Map
map-page-play = Play
map-page-edit = Edit
map-page-host = Host
map-page-host-hint = Opens a room on this map.
map-page-copy-link = Copy link
map-page-export = Export
map-page-kept = Kept
map-page-delete = Delete
map-page-keep = Keep
map-page-all-maps = All maps

## The library

maps-yours = Yours
maps-built-in = Built in
maps-deleted-lately = Deleted lately. Press one to bring it back.
maps-new-map = New map
maps-open-a-file = Open a file
maps-open-a-file-hint = Or drop one on the game.
maps-link = Link
maps-link-placeholder = Paste one
maps-bring-it-back = Bring it back
maps-unfinished = { $map }, unfinished
maps-deleted = { $map } is deleted.

## Opening and sharing a map

maps-link-copied = The link is copied. It holds the whole map, and opens in the page or is pasted into the desktop game.
maps-link-not-copied = The link could not be copied. Export the map as a file instead.
maps-exported = Saved to { $place }
maps-cannot-export = Cannot export the map: { $cause }.
maps-more-mistakes =
    { $count ->
        [one] There is { $count } more. "riposte map check" lists them all.
       *[other] There are { $count } more. "riposte map check" lists them all.
    }
maps-cannot-open = Cannot open that map: { $cause }.
maps-file-has-mistakes = Cannot open that map: the file has mistakes.

## The editor

editor-unplayable = It cannot be played until its mistakes are mended.
editor-new-map-name = My map { $number }
editor-leave-hint = Your work is saved as you go.
editor-name = Name
editor-name-placeholder = It needs one
editor-author = Author
editor-author-placeholder = You
editor-width = Width
editor-height = Height
editor-theme = Theme
editor-bot-test = Bot test
editor-tool-brush = Brush
editor-tool-brush-effect = Draws where it goes.
editor-tool-line = Line
editor-tool-line-effect = Drag from end to end.
editor-tool-rectangle = Rectangle
editor-tool-rectangle-effect = Drag from corner to corner.
editor-tool-frame = Frame
editor-tool-frame-effect = A hollow rectangle.
editor-tool-fill = Fill
editor-tool-fill-effect = Covers all the like tiles that touch.
editor-tool-pick = Pick
editor-tool-pick-effect = Takes a piece from the map to draw with.
editor-tool-select = Select
editor-tool-select-effect = Drag out a box, and then drag the box to move what is in it.
editor-symmetry-button-none = Symmetry: none
editor-symmetry-button-mirror = Symmetry: left and right
editor-symmetry-button-flip = Symmetry: top and bottom
editor-symmetry-button-rotate = Symmetry: half a turn
editor-symmetry-button-quarters = Symmetry: all four
editor-symmetry = Symmetry
editor-symmetry-none = None
editor-symmetry-mirror = Left and right
editor-symmetry-flip = Top and bottom
editor-symmetry-rotate = Half a turn
editor-symmetry-quarters = All four
editor-symmetry-hint = What you draw is drawn on the other side too: M
editor-tools-and-pieces = Tools and pieces
editor-redo = Redo
editor-redo-hint = Redo: Y
editor-clear-the-selection = Clear the selection
editor-bot-test-hint = Shows where fighters die, and which side wins: T
editor-mistakes-hint = Goes to the next mistake: N
editor-details-hint = Its name, theme and size, and its link: Esc
editor-play-hint = P plays it, and Esc comes back.
editor-tool = Tool
editor-piece = Piece
editor-pieces = Pieces
editor-tools = Tools
editor-mouse-help = Click or Space draws, and the right button rubs out. The wheel zooms, and a drag with Shift pans.
editor-pad-help = A draws. X pieces, Y tools, LB undo, RB redo, triggers zoom, Select plays, Start opens details.
editor-touch-help = One finger draws. Two pan and zoom.
editor-cursor = The map. Column { $column }, row { $row }: { $piece }
editor-chosen-piece = Piece: { $piece }
editor-chosen-tool = Tool: { $tool }
# How many mistakes the map has.
editor-mistakes = To mend: { $count }
editor-swatch-hint = { $tool }: { $key }. { $effect }
editor-piece-hint = { $piece }. { $effect }
editor-bot-test-result = Bots have played { $played } of { $total }. Red won { $red }, and Blue { $blue }. It glows where they died.
# $help is one of the three help messages above.
editor-status = { $piece }. { $help }
