# What a player is told about saves, records and settings.

store-unreadable = { $file } cannot be read: { $cause }; { $fix }
store-newer = { $file } is from a newer version of the game, and is left as it is; update the game
store-complaint = { $file }: { $complaint }
store-at-line = line { $line }: { $cause }
store-damaged =
    { $file } is damaged ({ $cause }). It is kept as { $copy }. { $backup ->
        [good] The last good copy is in use.
       *[none] There was no good copy, so it starts afresh.
    }
store-damaged-in-place =
    { $file } is damaged ({ $cause }), and cannot be set aside: { $error }. { $backup ->
        [good] The last good copy is in use.
       *[none] There was no good copy, so it starts afresh.
    }
store-not-saved = Not saved: { $file } could not be written: { $cause }; check the disk and the folder's permissions
store-not-saved-in-page = Not saved: { $cause }. To keep your progress, choose Options, Move saves, Export.
store-rewritten = { $file } is rewritten without its mistakes. The old one is kept as { $copy }.
store-unsound-record = the splits of `{ $key }` do not fit its stops
store-tuning-not-saved = { $folder }: the tuning was not saved: { $cause }; check that it is a folder that you may write to, and that the disk has room

## Mistakes in settings.toml. Each follows the file's name and the line's number.

settings-empty = it holds no settings that can be read
settings-not-a-setting = this is not a setting; write `key = value`
settings-unknown-key = there is no setting `{ $key }`; the nearest is `{ $nearest }`
settings-unknown-control = { $name } is no key or button; use names such as "Space" or "PadSouth"
settings-control-taken = { $control } has another use, so it is left out of `{ $action }`; choose another
settings-no-control = nothing is left for `{ $action }`, so that device has its usual controls; give it one
settings-wrong-switch = `{ $key }` cannot be { $value }; make it true or false
settings-wrong-word = `{ $key }` cannot be { $value }; make it one of { $words }
settings-wrong-number = `{ $key }` cannot be { $value }; make it a whole number from { $least } to { $most }
settings-wrong-author = `author` must be a name of one line, with at most { $most } letters and no #
settings-wrong-host = `{ $key }` cannot be { $value }; make it a computer's name or address, with no port
settings-wrong-port = `{ $key }` cannot be { $value }; make it a whole number from 1 to 65535
