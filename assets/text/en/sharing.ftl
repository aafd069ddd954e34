copy-failed = Other programs cannot paste this: { $said }

## Codes

fault-code-none = there is no share code here
    .hint = a code starts with `kado1:`
fault-code-newer = this code is of version { $version }, which this Kado cannot read
    .hint = update the game to play it
fault-code-stub = this code is cut short: only its start is here
    .hint = copy all of it again
fault-code-cut = this code is cut short: { $missing ->
        [one] one character is
       *[other] { $missing } characters are
    } missing
    .hint = copy all of it again. A chat may have split it in two
fault-code-damaged = this code is damaged: some of its characters are wrong or missing
    .hint = copy all of it again, or ask for it as a text file
fault-code-too-large = the code's contents are past the limit of { $most } MiB, unpacked
fault-code-too-long = the level is past a code's limit of { $most } KiB, packed
    .hint = send the file itself
fault-code-intricate = the tiles are past a code's limit of { $most } guesses
    .hint = send the file itself
fault-code-long-run = the code's run is past the limit of { $most } minutes
fault-code-unplayable = only a level that can be played has a code
    .hint = mend its errors first
fault-run-of-another = this run was recorded on another level, or before this one was edited
    .hint = record it again
fault-run-no-proof = this run does not reach a goal within { $most } minutes, without assists
    .hint = record one that does

## Packs in one file

fault-pack-in-the-way = something is there already
    .hint = name a folder that is new or empty
fault-unwritten = cannot write here: { $cause }
fault-zip-no-index = cannot unpack this zip: its list of files is missing or damaged
    .hint = it may be cut short, or no zip at all. Download it again
fault-zip-garbled = cannot unpack this zip: a file in it is damaged
    .hint = download it again
fault-zip-locked = cannot unpack this zip: it has a password
    .hint = zip the pack again without one
fault-name-unsafe = `{ $name }` cannot be a file's name on Windows
    .hint = rename it, without `: * ? " < > | \`, and not as a device such as `con` or `aux`
fault-names-alike = `{ $name }` and `{ $other }` are one file on Windows and macOS
    .hint = rename one of them
fault-unproved = no way to the goal was found, so the level is not proved
    .hint = mend the level, or record a run that finishes it as `{ $replay }`

bundle-working = Making the zip
bundle-checking = Checking the pack
bundle-proving = Proving { $level }
bundle-stop = Stop
bundle-written = The zip is ready
bundle-send = { $count ->
        [one] Its level is proved.
       *[other] All { $count } levels are proved.
    } Send this file to a friend, who drops it on the game.
bundle-warnings = { $count ->
    [one] `kado check` has one warning for it.
   *[other] `kado check` has { $count } warnings for it.
}
bundle-copy-path = Copy its path
bundle-path-copied = The path is copied
bundle-refused = No zip was made
bundle-more-faults = { $count ->
    [one] There is one more fault.
   *[other] There are { $count } more faults.
}

packs-new = New pack
new-pack-title = Title
new-pack-author = Author
new-pack-art = Art and music
new-pack-built-in = Built in
new-pack-copies = Copies to change
new-pack-create = Create
new-pack-untitled = My pack
new-pack-anonymous = Anonymous

## The browser

packs-bundle = Make zip
packs-paste = Paste code
packs-built-in = built in
packs-copied = You are editing a copy, which is now among your packs
packs-invitation = Paste a friend's code, or drop a level, a zip or a replay on this window. Packs live in
folder-my-levels = My levels
folder-kept-levels = Kept levels
difficulty-awaited = Rating…
difficulty-unknown = Not rated
difficulty-unreachable = No way through

## The card

paste-no-code = The clipboard holds no share code
card-of-level = A level for you
card-of-pack = A pack for you
card-of-replay = A run to beat
card-untitled = Untitled level
card-difficulty = Difficulty
card-authors-run = Author's run
card-friends-run = Time to beat
card-levels = { $count ->
    [one] One level
   *[other] { $count } levels
}
card-broken = { $count ->
    [one] One level has faults
   *[other] { $count } levels have faults
}
card-play = Play
card-race = Race
card-watch = Watch
card-keep = Keep
card-kept = Kept
card-edit = Edit
card-kept-level = It is under Level packs, in Kept levels
card-kept-pack = It is under Level packs
card-kept-replay = It is among this level's ghosts in Time attack
card-refused = That did not work
fault-drop-unknown = Kado cannot open this kind of file
    .hint = drop a level, a map, a pack's zip or folder, a replay, or a text file with a code
fault-drop-no-level = this replay is of a level that you do not have, or of another version of it
    .hint = ask for the level, keep it, and drop the replay again
fault-drop-long-run = this is a run through several levels, and a race takes one
    .hint = `kado replay` verifies it
