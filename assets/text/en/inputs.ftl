# A run's input windows, in the review and in the HTML report.

input-press = { $button } press
input-release = { $button } release
input-at = { $input } at { $time }
input-place = { $number } of { $count }
input-rank = { $grade }, rank { $rank }
# In ticks, and then in all. Each figure may end in a plus.
input-window = { $early } early, { $late } late: { $length } ms
input-fatal = She dies before she lands
input-never-lands = She never lands again

## How tight an input is

grade-razor = razor
grade-tight = tight
grade-fair = fair
grade-easy = easy
grade-free = free
grade-lost = lost

## The rules that an input relied on

forgiveness-coyote = coyote { $ticks }/{ $most }
forgiveness-buffer = buffer { $ticks }/{ $most }
forgiveness-ledge-nudge = ledge nudge
forgiveness-corner-nudge = corner nudge
input-combination = combination -{ $early }/+{ $late }
