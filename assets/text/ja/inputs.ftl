input-press = { $button }を押す
input-release = { $button }をはなす
input-at = { $time } { $input }
input-place = { $number }/{ $count }
input-rank = { $grade }・{ $rank }位
input-window = 前{ $early }F 後{ $late }F：{ $length }ms
input-fatal = 着地する前にミス
input-never-lands = このあと着地しない

## How tight an input is

grade-razor = 紙一重
grade-tight = シビア
grade-fair = ふつう
grade-easy = ゆるめ
grade-free = 自由
grade-lost = 失敗

## The rules that an input relied on

forgiveness-coyote = コヨーテ { $ticks }/{ $most }
forgiveness-buffer = 先行入力 { $ticks }/{ $most }
forgiveness-ledge-nudge = 段差補正
forgiveness-corner-nudge = 角補正
input-combination = コンボ -{ $early }/+{ $late }
