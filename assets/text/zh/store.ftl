store-at-line = 第{ $line }行：{ $cause }
settings-empty = 没有可读取的设置
