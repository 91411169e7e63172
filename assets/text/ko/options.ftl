options-title = 설정
