input-press = 按下{ $button }
input-release = 松开{ $button }
input-at = { $time } { $input }
input-place = { $number }/{ $count }
input-rank = { $grade }，第{ $rank }难
input-window = 可早{ $early }帧、晚{ $late }帧：{ $length }毫秒
input-fatal = 落地前就会死亡
input-never-lands = 此后再未落地

grade-razor = 极限
grade-tight = 苛刻
grade-fair = 适中
grade-easy = 宽松
grade-free = 随意
grade-lost = 失败

forgiveness-coyote = 土狼 { $ticks }/{ $most }
forgiveness-buffer = 预输入 { $ticks }/{ $most }
forgiveness-ledge-nudge = 台沿修正
forgiveness-corner-nudge = 顶角修正
input-combination = 连跳 -{ $early }/+{ $late }
