store-at-line = { $line }行目：{ $cause }
settings-empty = 読み取れる設定がありません
