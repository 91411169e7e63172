cast-lark = 云雀
cast-tock = 嗒嗒
cast-button = 纽扣下士
cast-frost = 霜先生

story-skip = { $key } 跳过
story-tally = { $all }个音符，已有{ $gathered }个回了家。
