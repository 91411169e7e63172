# A run's input windows, in the review and in the HTML report.

input-press = { $button } 누름
input-release = { $button } 뗌
input-at = { $time } { $input }
input-place = { $number }/{ $count }
input-rank = { $grade }, { $rank }위
input-window = 앞 { $early }틱, 뒤 { $late }틱: { $length } ms
input-fatal = 착지하기 전에 죽습니다
input-never-lands = 다시 착지하지 못합니다

## How tight an input is

grade-razor = 극한
grade-tight = 빠듯
grade-fair = 보통
grade-easy = 넉넉
grade-free = 자유
grade-lost = 실패

## The rules that an input relied on

forgiveness-coyote = 코요테 { $ticks }/{ $most }
forgiveness-buffer = 선입력 { $ticks }/{ $most }
forgiveness-ledge-nudge = 턱 보정
forgiveness-corner-nudge = 모서리 보정
input-combination = 콤비네이션 -{ $early }/+{ $late }
