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
