store-at-line = { $line }번째 줄: { $cause }
settings-empty = 읽을 수 있는 설정이 없습니다
