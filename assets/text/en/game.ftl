# Messages during play.

splits-exported =
    { $count ->
        [0] There are no splits yet. Finish a level from its start.
        [one]
            A file for LiveSplit is in this folder:
            { $folder }
       *[other]
            { $count } files for LiveSplit are in this folder:
            { $folder }
    }
splits-unwritable = { $file } could not be written: { $cause }; check the folder's permissions
